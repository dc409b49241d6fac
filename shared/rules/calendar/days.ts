// Dates, weekdays and moons all derive from one day number: 0 is the first day of year 1.
import type { Calendar, Definition, LeapRule, Month } from './calendar.ts';

export interface CalendarDate {
  /** Counted through zero, whether or not the calendar writes a year 0. */
  year: number;
  /** From 1, festivals included. */
  month: number;
  day: number;
}

export const modulo = (value: number, divisor: number): number =>
  ((value % divisor) + divisor) % divisor;

/** Leap years from year 1 up to this one; negative before year 0. */
function leapYearsThrough({ every, except, unless, offset = 0 }: LeapRule, year: number): number {
  const multiples = (interval: number | undefined): number =>
    interval ? Math.floor((year - offset) / interval) - Math.floor(-offset / interval) : 0;
  return multiples(every) - multiples(except) + multiples(unless);
}

export function monthLength(month: Month | undefined, year: number): number {
  if (!month?.leap) return month?.days ?? 0;
  const { days, leap } = month;
  return days + leap.days * (leapYearsThrough(leap, year) - leapYearsThrough(leap, year - 1));
}

export function firstDayOfYear(months: Month[], year: number): number {
  let total = 0;
  for (const { days, leap } of months)
    total += days * (year - 1) + (leap ? leap.days * leapYearsThrough(leap, year - 1) : 0);
  return total;
}

const YEARS_IN_MEAN = 1_000_000;

export function meanYearLength(months: Month[]): number {
  return firstDayOfYear(months, YEARS_IN_MEAN + 1) / YEARS_IN_MEAN;
}

/** A day past the end of its month runs on into the next. */
export function dayNumber(months: Month[], { year, month, day }: CalendarDate): number {
  let total = firstDayOfYear(months, year) + day - 1;
  for (let index = 0; index < month - 1; index++) total += monthLength(months[index], year);
  return total;
}

export function dateOfDay(months: Month[], number: number): CalendarDate {
  const mean = meanYearLength(months);
  let year = Math.floor(number / mean) + 1;
  // Far from year 1 the first guess can be many years out.
  year += Math.trunc((number - firstDayOfYear(months, year)) / mean);
  while (firstDayOfYear(months, year) > number) year -= 1;
  while (firstDayOfYear(months, year + 1) <= number) year += 1;
  let left = number - firstDayOfYear(months, year);
  let index = 0;
  while (left >= monthLength(months[index], year)) left -= monthLength(months[index++], year);
  return { year, month: index + 1, day: left + 1 };
}

export function dayAt({ anchor, dayLength }: Calendar, at: number): number {
  return anchor.day + Math.floor((at - anchor.at) / dayLength);
}

export function startOfDay({ anchor, dayLength }: Calendar, number: number): number {
  return anchor.at + (number - anchor.day) * dayLength;
}

export function secondsIntoDay({ anchor, dayLength }: Calendar, at: number): number {
  return modulo(at - anchor.at, dayLength);
}

/** The year as the week sees it, with no days in the festivals that stand outside. */
export function monthsInWeek(months: Month[]): Month[] {
  return months.map((month) =>
    month.kind === 'outside' ? { ...month, days: 0, leap: undefined } : month,
  );
}

/** From 0, or undefined on a festival outside the week. */
export function weekdayOf(
  { months, weekdays, firstWeekday }: Definition,
  date: CalendarDate,
): number | undefined {
  if (months[date.month - 1]?.kind === 'outside') return undefined;
  return modulo(firstWeekday + dayNumber(monthsInWeek(months), date), weekdays.length);
}

/** The first day of the month, and the first day after it. */
export function monthAround(months: Month[], number: number): [first: number, next: number] {
  const { year, month, day } = dateOfDay(months, number);
  const first = number - day + 1;
  return [first, first + monthLength(months[month - 1], year)];
}
