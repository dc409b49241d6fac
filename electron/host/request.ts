import type { Request } from '#shared/contract/messages.ts';

/** The envelope only; the core checks the input against the command's own schema. */
export function isRequest(message: unknown): message is Request {
  if (typeof message !== 'object' || message === null) return false;
  const { command, run } = message as Record<string, unknown>;
  return typeof command === 'string' && (run === undefined || typeof run === 'string');
}
