import type { InputHTMLAttributes, ReactNode } from 'react';
import { readNumber } from '#shared/text/numbers.ts';
import type { Codec } from '#renderer/core/useDraft.ts';
import { Field } from '#renderer/ui/fields.tsx';
import type { Part } from './edits.ts';

export const NAME: Codec<string, string> = {
  format: (name) => name,
  parse: (typed) => typed.trim(),
};

/** The calendar's schema judges the value, and quotes text that is no number. */
export const NUMBER: Codec<number, string> = {
  format: String,
  parse: (typed) => readNumber(typed) as number,
  // On the way to 28 the text is 2, which would be another calendar.
  deferred: true,
};

type Props<Value> = {
  label: string;
  part: Part<Value>;
  codec: Codec<Value, string>;
} & Omit<InputHTMLAttributes<HTMLInputElement>, 'part'>;

/** Text that would spoil the calendar as a whole is bad input too, and is never sent. */
export function PartField<Value>({ part, codec, ...rest }: Props<Value>): ReactNode {
  const parse = (typed: string): Value => {
    const value = codec.parse(typed);
    part.check(value);
    return value;
  };
  return <Field {...rest} binding={part} codec={{ ...codec, parse }} />;
}
