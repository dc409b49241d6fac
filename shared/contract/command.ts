import { once } from 'es-toolkit';
import { z } from 'zod';
import { rowId } from '#shared/values.ts';

/** `Output` exists only for the type checker. */
export interface Command<Input extends z.ZodType, Output, Writes extends boolean> {
  input: () => Input;
  writes: Writes;
  output?: Output;
}

/** The schema is made when the command is first called, since making them all would slow every start. */
type Declare<Output, Writes extends boolean> = <Input extends z.ZodType>(
  makeInput: () => Input,
) => Command<Input, Output, Writes>;

export function reads<Output>(): Declare<Output, false> {
  return (makeInput) => ({ input: once(makeInput), writes: false });
}

/** The core runs it in one transaction and journals it as one step. */
export function writes<Output = null>(): Declare<Output, true> {
  return (makeInput) => ({ input: once(makeInput), writes: true });
}

// Inputs that many commands share.
export const nothing = once(() => z.strictObject({}));
export const byId = once(() => z.strictObject({ id: rowId }));
