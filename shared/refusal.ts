import type { z } from 'zod';

/**
 * An `unusable` file is damaged, foreign, newer or gone, so that a backup may be the way on.
 * An `incomplete` one is a backup whose pictures cannot all be found.
 */
export type FailureCode = 'refused' | 'stale' | 'cancelled' | 'unusable' | 'incomplete' | 'fault';

/** A request that Arbiter turns down, with a sentence that tells the user why. */
export class Refusal extends Error {
  readonly code: FailureCode;

  constructor(message: string, code: FailureCode = 'refused') {
    // A message may quote input of any length.
    super(message.replace(/"([^"]{120})[^"]{80,}"/g, '"$1…"'));
    this.code = code;
  }
}

export const changedElsewhere = (): Refusal =>
  new Refusal('This was changed somewhere else while you were editing it.', 'stale');

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Not so a cancelled job or an unusable file, after which no work goes on. */
export const isRefused = (error: unknown): error is Refusal =>
  error instanceof Refusal && error.code === 'refused';

/** What the work gives, or why it is refused. Any other failure goes on up. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (isRefused(error)) return error;
    throw error;
  }
}

/** Why a check refuses, or undefined if it passes. */
export function refusalOf(check: () => unknown): string | undefined {
  const result = orRefusal(check);
  return result instanceof Refusal ? result.message : undefined;
}

export function explainIssue({ issues: [issue] }: z.ZodError): string {
  if (!issue) return 'The input is not valid.';
  // Our own messages are whole sentences that name the value; zod's need the path.
  if (issue.message.endsWith('.')) return issue.message;
  if (issue.code === 'invalid_key' && issue.issues[0]) return issue.issues[0].message;
  const where = issue.path.length > 0 ? `"${issue.path.join('.')}"` : 'The input';
  return `${where} is not valid: ${issue.message.replace(/^Invalid input: /, '')}.`;
}

/** zod's own compiling at first use costs more than most schemas ever gain. A busy one is made with `z.compile`. */
export function parseOrRefuse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input, { jitless: true });
  if (!result.success) throw new Refusal(explainIssue(result.error));
  return result.data;
}
