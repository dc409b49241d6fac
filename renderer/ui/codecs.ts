import type { z } from 'zod';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { formatDateAndTime, parseDate } from '#shared/rules/calendar/date.ts';
import { readNumber } from '#shared/text/numbers.ts';
import type { Codec } from '#renderer/core/useDraft.ts';

export function numberCodec(schema: z.ZodType<number>): Codec<number, string> {
  return {
    // A derived value, such as hours from seconds, may not be round.
    format: (value) => String(Number(value.toFixed(2))),
    parse: (typed) => parseOrRefuse(schema, readNumber(typed)),
  };
}

export function textCodec(schema: z.ZodType<string>): Codec<string, string> {
  return { format: (value) => value, parse: (typed) => parseOrRefuse(schema, typed) };
}

export function dateCodecIn(calendar: Calendar): Codec<number, string> {
  return {
    format: (at) => formatDateAndTime(at, calendar),
    parse: (typed) => parseDate(typed, calendar),
    deferred: true,
  };
}

/** An empty box stands for no value. */
export function optional<Value>(codec: Codec<Value, string>): Codec<Value | undefined, string> {
  return {
    ...codec,
    format: (value) => (value === undefined ? '' : codec.format(value)),
    parse: (typed) => (typed.trim() === '' ? undefined : codec.parse(typed)),
  };
}

export const optionalNumber = (schema: z.ZodType<number>): Codec<number | undefined, string> =>
  optional(numberCodec(schema));
