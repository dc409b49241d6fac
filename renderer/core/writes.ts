import { notifications } from '@mantine/notifications';
import type { CommandName, Input, Output } from '#shared/contract/index.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { call } from './connection.ts';
import { Signal } from './signal.ts';

export const writesUnderWay = new Signal(0);

export function tell(message: string): void {
  notifications.show({ message, role: 'status', color: 'gray' });
}

export function complain(error: unknown): void {
  if (error instanceof Refusal && error.code === 'cancelled') tell(error.message);
  else notifications.show({ message: messageOf(error), color: 'red', autoClose: 15_000 });
}

/** Runs a command for a click. A refusal is shown to the user, and the result is then undefined. */
export async function act<Name extends CommandName>(
  command: Name,
  input: Input<Name>,
  run?: string,
): Promise<Output<Name> | undefined> {
  writesUnderWay.set(writesUnderWay.get() + 1);
  try {
    return await call(command, input, run);
  } catch (error) {
    complain(error);
    return undefined;
  } finally {
    writesUnderWay.set(writesUnderWay.get() - 1);
  }
}
