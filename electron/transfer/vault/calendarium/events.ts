import { range } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { toDate, toInstant } from '#shared/rules/calendar/date.ts';
import { monthLength } from '#shared/rules/calendar/days.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import type { Timing } from '#electron/transfer/batch/calendars.ts';
import type { ForeignEvent } from './data.ts';
import type { Converted } from './definition.ts';

/** The first and the last. An open end is undefined. */
export type Bounds = [number?, number?];

/** Every day whose year, month and day each lie within their bounds. Months go by their numbers here. */
export type Pattern = Record<'year' | 'month' | 'day', Bounds>;

/** The longest that a leap day can keep one waiting. */
const MAX_YEARS_TO_LEAP = 10_000;

/** Older files write "every" as null, and newer ones as a range with open ends. */
export function patternOf(
  date: ForeignEvent['date'],
  { monthNumbers }: Converted,
): Pattern | undefined {
  const bits = [date?.year, date?.month, date?.day];
  if (bits.every((bit) => bit === null || bit === undefined)) return undefined;
  const [year = [], months = [], day = []] = bits.map((bit): Bounds =>
    Array.isArray(bit)
      ? [bit[0] ?? undefined, bit[1] ?? undefined]
      : [bit ?? undefined, bit ?? undefined],
  );
  const month = months.map((index) => {
    if (index === undefined || monthNumbers[index]) return monthNumbers[index ?? -1];
    throw new Refusal(`There is no month ${index + 1}.`);
  }) as Bounds;
  return { year, month, day };
}

/** The last day of what begins at `start`. A part that `end` leaves open is the next that fits. */
function lastDayOf(
  end: Pattern,
  start: { year: number; month: number; day: number },
  calendar: Calendar,
): number {
  const { months } = calendar.definition;
  const [[, givenYear], [, givenMonth], [, day]] = [end.year, end.month, end.day];
  const dayHasPassed = day !== undefined && day < start.day;
  const month = givenMonth ?? (dayHasPassed ? (start.month % months.length) + 1 : start.month);
  const hasPassed = month < start.month || (month === start.month && dayHasPassed);
  const year = givenYear ?? start.year + Number(hasPassed);
  return toInstant({ year, month, day: day ?? monthLength(months[month - 1], year) }, calendar);
}

/** Whether the days from `at` to `last` are more in some years. If `toItsEnd`, the last month is taken whole. */
function takesInLeapDays(at: number, last: number, toItsEnd: boolean, calendar: Calendar): boolean {
  const { months } = calendar.definition;
  const [start, end] = [toDate(at, calendar), toDate(last, calendar)];
  const ended =
    end.month - start.month + (end.year > start.year ? months.length : 0) + Number(toItsEnd);
  return range(ended).some((passed) => months[(start.month - 1 + passed) % months.length]?.leap);
}

/** The events that together fall on the pattern's days: one where Arbiter can repeat it so, else one for each month. */
export function timingsOf(
  date: Pattern,
  end: Pattern | undefined,
  calendar: Calendar,
  lengthVaries: () => void,
): Timing[] {
  const { months } = calendar.definition;
  const [firstYear = 1, lastYear] = date.year;
  const [firstMonth = 1, lastMonth = months.length] = date.month;
  const [firstDay = 1, lastDay] = date.day;
  const inOneYear = date.year[0] !== undefined && firstYear === lastYear;
  if (firstMonth > lastMonth || firstYear > (lastYear ?? Infinity))
    throw new Refusal('It ends before it begins.');

  const timing = (month: number, repeat: Timing['repeat'], endMonth = month): Timing => {
    let year = firstYear;
    const lengthOf = (number: number): number => monthLength(months[number - 1], year);
    while (!inOneYear && lengthOf(month) < firstDay && year < firstYear + MAX_YEARS_TO_LEAP)
      year += 1;
    const start = { year, month, day: firstDay };
    const at = toInstant(start, calendar);
    const day = Math.min(lastDay ?? Infinity, lengthOf(endMonth));
    const last = end
      ? lastDayOf(repeat === 'never' ? end : { ...end, year: [] }, start, calendar)
      : toInstant({ year, month: endMonth, day }, calendar);
    if (last < at) throw new Refusal('It ends before it begins.');
    const toItsEnd = (end ? end.day[1] : lastDay) === undefined;
    if (repeat !== 'never' && takesInLeapDays(at, last, toItsEnd, calendar)) lengthVaries();
    const stops = repeat !== 'never' && lastYear !== undefined;
    return {
      at,
      days: (last - at) / DAY + 1,
      repeat,
      until: stops
        ? toInstant({ year: lastYear + 1, month: firstOfYear, day: 1 }, calendar) - DAY
        : null,
    };
  };

  const firstOfYear = months.findIndex(({ days }) => days > 0) + 1;
  const yearly = inOneYear ? 'never' : 'year';
  if (firstMonth === lastMonth) return [timing(firstMonth, yearly)];
  const fitting = range(firstMonth, lastMonth + 1).filter(
    (month) => (months[month - 1]?.days ?? 0) >= firstDay,
  );
  const [first] = fitting;
  if (!first) throw new Refusal(`None of its months has a day ${firstDay}.`);
  if (firstDay === 1 && lastDay === undefined) return [timing(first, yearly, fitting.at(-1))];
  const fitsEveryMonth =
    firstMonth === 1 &&
    lastMonth === months.length &&
    months.every(({ kind, days }) => kind !== 'month' || days >= (lastDay ?? Infinity));
  return fitsEveryMonth ? [timing(first, 'month')] : fitting.map((month) => timing(month, yearly));
}
