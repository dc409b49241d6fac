// Dates are readings of a wall clock, held as UTC, so that no result depends on a time zone.
import { DateTime, Duration } from 'luxon';
import { countOf } from '#shared/text/numbers.ts';

export const WALL_CLOCK = { zone: 'utc', setZone: true, locale: 'en-US' };

const ISO_DATE = /^\d{4}-\d\d(?:-\d\d(?:T[\d:.]{2,12}(?:Z|[+-][\d:]{1,5})?)?)?$/;

export const validDate = (date: DateTime): DateTime | null => (date.isValid ? date : null);

export const readDate = (text: string): DateTime | null =>
  ISO_DATE.test(text) ? validDate(DateTime.fromISO(text, WALL_CLOCK)) : null;

/** The date in a name such as "Session 2024-03-09" or "20240309". */
export function dateInName(name: string): DateTime | null {
  const [, year, , month, day] = /(\d{4})(-?)(\d\d)\2(\d\d)/.exec(name) ?? [];
  return readDate(`${year}-${month}-${day}`);
}

export const NAMED_DATES = new Map<string, (now: DateTime) => DateTime>([
  ['now', (now) => now],
  ['today', (now) => now.startOf('day')],
  ['tomorrow', (now) => now.startOf('day').plus({ days: 1 })],
  ['yesterday', (now) => now.startOf('day').minus({ days: 1 })],
  ['sow', (now) => now.startOf('week')],
  ['eow', (now) => now.endOf('week')],
  ['som', (now) => now.startOf('month')],
  ['eom', (now) => now.endOf('month')],
  ['soy', (now) => now.startOf('year')],
  ['eoy', (now) => now.endOf('year')],
]);

const DAY = 86_400_000;
/** Each unit's length in milliseconds, and its spellings. */
const UNITS = {
  year: [365 * DAY, /^(?:y|yrs?|years?)$/],
  month: [30 * DAY, /^(?:M|mo|months?)$/],
  week: [7 * DAY, /^(?:w|wks?|weeks?)$/],
  day: [DAY, /^(?:d|days?)$/],
  hour: [3_600_000, /^(?:h|hrs?|hours?)$/],
  minute: [60_000, /^(?:m|mins?|minutes?)$/],
  second: [1000, /^(?:s|secs?|seconds?)$/],
} as const;
type Unit = keyof typeof UNITS;
const UNIT_NAMES = Object.keys(UNITS) as Unit[];

const AMOUNT = /(-?\d{1,12}(?:\.\d+)?) *([a-zM]+)[, ]*/gy;
const MAX_DURATION_LENGTH = 200;

/** Reads "6hr 4min" and "2 weeks, 1 day". */
export function readDuration(text: string): Duration | null {
  if (text.length > MAX_DURATION_LENGTH) return null;
  const amounts: Partial<Record<Unit, number>> = {};
  let length = 0;
  for (const [whole, amount, spelling = ''] of text.matchAll(AMOUNT)) {
    const unit = UNIT_NAMES.find((name) => UNITS[name][1].test(spelling));
    if (!unit) return null;
    amounts[unit] = (amounts[unit] ?? 0) + Number(amount);
    length += whole.length;
  }
  return length > 0 && length === text.length ? Duration.fromObject(amounts) : null;
}

export const between = (later: DateTime, earlier: DateTime): Duration =>
  later.diff(earlier, ['days', 'milliseconds'], { conversionAccuracy: 'longterm' });

export function dateText(date: DateTime): string {
  const hasTime = date.hour + date.minute + date.second > 0;
  return date.toFormat(hasTime ? 'h:mm a - MMMM dd, yyyy' : 'MMMM dd, yyyy');
}

export function durationText(duration: Duration): string {
  const total = duration.toMillis();
  if (total < 0) return `-${durationText(duration.negate())}`;
  let rest = total;
  const parts = UNIT_NAMES.flatMap((unit) => {
    const amount = Math.floor(rest / UNITS[unit][0]);
    rest -= amount * UNITS[unit][0];
    return amount > 0 ? countOf(amount, unit) : [];
  });
  return parts.join(', ') || '0 seconds';
}

const unitNamed = (name: string): Unit | 'millisecond' | undefined =>
  [...UNIT_NAMES, 'millisecond' as const].find((unit) => name === unit || name === `${unit}s`);

/** `weekyear` is the week of the year, and `week` that of the month. */
export function partOfDate(date: DateTime, name: string): number | null {
  if (name === 'weekyear') return date.weekNumber;
  if (name === 'weekday') return date.weekday;
  const unit = unitNamed(name);
  if (unit === 'week') return Math.floor(date.day / 7) + 1;
  return unit ? date[unit] : null;
}

/** The whole duration in one unit. */
export function partOfDuration(duration: Duration, name: string): number | null {
  const unit = unitNamed(name);
  return unit ? duration.as(unit) : null;
}
