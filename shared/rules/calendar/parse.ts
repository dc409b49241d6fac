import { weakMemoize } from '#shared/weakMemoize.ts';
import { Refusal } from '#shared/refusal.ts';
import { fold, matchKey } from '#shared/text/fold.ts';
import type { Definition, Month } from './calendar.ts';
import type { CalendarDate } from './days.ts';
import { HOUR } from './units.ts';
import { countedYear, yearInEra } from './years.ts';

const MAX_TYPED_LENGTH = 120;
const SHORTEST_ABBREVIATION = 3;
const NUMERIC = /^(?<year>-?\d{3,})[-/.](?<month>\d\d?)[-/.](?<day>\d{1,3})$/;
const DAY_FIRST = /^(?<day>\d{1,3})(?:st|nd|rd|th|\.)?(?: of)?[ -](?<name>\p{L}.*)$/u;
const DAY_LAST = /^(?<name>\p{L}.*) (?<day>\d{1,3})(?:st|nd|rd|th)?$/u;
/** Names can hold numbers too, so any number after the first word may be the year. */
const YEAR = /,?[ -](?<number>-?\d+)(?= |$)/g;

/** After a date, as people and spreadsheets write it: ", 14:30", " at 2:30 pm" or "T14:30:00Z". */
const TIME =
  /(?:,? at |, ?| |(?<=\d)t)(?<hour>\d{1,3}):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)? ?(?:(?<half>[ap])\.?m\.?|z)?$/i;

// An import reads a date on every row.
const keysOfMonths = weakMemoize((months: Month[]) => months.map((month) => matchKey(month.name)));

/** From 1. Zero unless the name is a month's, or the beginning of only one. */
function monthNamed(months: Month[], name: string): number {
  const keys = keysOfMonths(months);
  const wanted = matchKey(name);
  if (keys.includes(wanted)) return keys.indexOf(wanted) + 1;
  const [only, another] = keys.filter((key) => key.startsWith(wanted));
  return only && !another && wanted.length >= SHORTEST_ABBREVIATION ? keys.indexOf(only) + 1 : 0;
}

/** Such a festival is written without a day: "Midwinter 1012". */
export const isSingleDay = ({ kind, days, leap }: Month): boolean =>
  kind !== 'month' && days + (leap?.days ?? 0) === 1;

function readDayAndMonth(months: Month[], text: string): Omit<CalendarDate, 'year'> | undefined {
  if (months.some(isSingleDay)) {
    const month = monthNamed(months, text);
    const festival = months[month - 1];
    if (festival && isSingleDay(festival)) return { month, day: 1 };
  }
  const parts = (DAY_FIRST.exec(text) ?? DAY_LAST.exec(text))?.groups;
  const month = parts?.name && monthNamed(months, parts.name);
  return month ? { month, day: Number(parts.day) } : undefined;
}

/** What the text spells, whether or not there is such a day. Undefined when it spells no date. */
export function readDate(definition: Definition, typed: string): CalendarDate | undefined {
  if (typed.length > MAX_TYPED_LENGTH) return undefined;
  const text = fold(typed).replaceAll('−', '-').replace(/\s+/g, ' ');
  const numeric = NUMERIC.exec(text)?.groups;
  if (numeric) {
    const year = countedYear(definition, Number(numeric.year));
    return { year, month: Number(numeric.month), day: Number(numeric.day) };
  }
  for (const match of [...text.matchAll(YEAR)].reverse()) {
    const dayAndMonth = readDayAndMonth(definition.months, text.slice(0, match.index));
    if (!dayAndMonth) continue;
    const number = Number(match.groups?.number);
    const era = text.slice(match.index + match[0].length);
    const year = era ? yearInEra(definition, number, era) : countedYear(definition, number);
    if (year !== undefined) return { year, ...dayAndMonth };
  }
  return undefined;
}

/** Cuts a time of day off the end of a typed date. Without one, `seconds` is 0. */
export function splitTime(typed: string): { date: string; seconds: number } {
  const text = typed.trim().replace(/\s+/g, ' ');
  const match = TIME.exec(text);
  if (!match?.groups) return { date: typed, seconds: 0 };
  const { hour, minute, second = 0, half } = match.groups;
  const [hours, minutes, seconds] = [Number(hour), Number(minute), Number(second)];
  if (minutes > 59 || seconds > 59 || (half && hours > 12))
    throw new Refusal('Write the time as "14:30" or "2:30 pm".');
  const fromMidnight = half ? (hours % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hours;
  return {
    date: text.slice(0, match.index),
    seconds: fromMidnight * HOUR + minutes * 60 + seconds,
  };
}
