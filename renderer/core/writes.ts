import { notifications } from '@mantine/notifications';
import type { CommandName, Input, Output } from '#shared/contract/index.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { call } from './connection.ts';
import { Signal } from './signal.ts';

export const writesUnderWay = new Signal(0);

/** Gives the notice's id. */
export function tell(message: string): string {
  return notifications.show({ message, role: 'status', color: 'gray' });
}

export function complain(error: unknown): void {
  if (error instanceof Refusal && error.code === 'cancelled') tell(error.message);
  else notifications.show({ message: messageOf(error), color: 'red', autoClose: 15_000 });
}

/** The top bar does not say "Saved" until this work is over. */
export async function writing<Value>(work: Promise<Value>): Promise<Value> {
  writesUnderWay.set(writesUnderWay.get() + 1);
  try {
    return await work;
  } finally {
    writesUnderWay.set(writesUnderWay.get() - 1);
  }
}

/** Runs a command for a click. A refusal is shown to the user, and the result is then undefined. */
export async function act<Name extends CommandName>(
  command: Name,
  input: Input<Name>,
  run?: string,
): Promise<Output<Name> | undefined> {
  try {
    return await writing(call(command, input, run));
  } catch (error) {
    complain(error);
    return undefined;
  }
}

/** Runs a command for each input, as one step to undo. False if one was refused, which ends it. */
export async function actOnEach<Name extends CommandName>(
  command: Name,
  inputs: Input<Name>[],
): Promise<boolean> {
  const run = crypto.randomUUID();
  for (const input of inputs) if ((await act(command, input, run)) === undefined) return false;
  return true;
}
