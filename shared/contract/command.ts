import { z } from 'zod';
import { rowId } from '#shared/values.ts';

/** `Output` exists only for the type checker. */
export interface Command<Input extends z.ZodType, Output, Writes extends boolean> {
  input: Input;
  writes: Writes;
  output?: Output;
}

type Declare<Output, Writes extends boolean> = <Input extends z.ZodType>(
  input: Input,
) => Command<Input, Output, Writes>;

export function reads<Output>(): Declare<Output, false> {
  return (input) => ({ input, writes: false });
}

/** The core runs it in one transaction and journals it as one step. */
export function writes<Output = null>(): Declare<Output, true> {
  return (input) => ({ input, writes: true });
}

// Inputs that many commands share.
export const nothing = z.strictObject({});
export const byId = z.strictObject({ id: rowId });
