import type { z } from 'zod';
import type { Output } from '#shared/contract/index.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { formatDateAndTime, parseDate } from '#shared/rules/calendar/date.ts';
import { STANDARD } from '#shared/rules/calendar/presets.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { queryClient } from '#renderer/core/reads.ts';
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

// The top bar keeps this query loaded.
const campaignCalendar = (): Calendar =>
  queryClient.getQueryData<Output<'calendar.list'>>(['calendar.list', {}])?.main ?? STANDARD;

/** In the campaign's calendar. Call `useCalendar` beside it to redraw when that changes. */
export const dateCodec: Codec<number, string> = {
  format: (at) => formatDateAndTime(at, campaignCalendar()),
  parse: (typed) => parseDate(typed, campaignCalendar()),
  deferred: true,
};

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
