// Instants as dates. Without a calendar, each of these uses the standard one.
import { Refusal } from '#shared/refusal.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { MAX_INSTANT, MAX_YEARS } from '#shared/model/timeLimits.ts';
import type { Calendar, Definition } from './calendar.ts';
import { HOUR } from './units.ts';
import {
  type CalendarDate,
  dateOfDay,
  dayAt,
  dayNumber,
  meanYearLength,
  monthLength,
  secondsIntoDay,
  startOfDay,
  weekdayOf,
} from './days.ts';
import { isSingleDay, readDate, splitTime } from './parse.ts';
import { STANDARD } from './presets.ts';
import { formatYear } from './years.ts';

export function toDate(at: number, calendar = STANDARD): CalendarDate {
  return dateOfDay(calendar.definition.months, dayAt(calendar, at));
}

function requireDay(definition: Definition, date: CalendarDate): number {
  const month = definition.months[date.month - 1];
  if (!month) throw new Refusal(`There is no month ${date.month}.`);
  if (Math.abs(date.year) >= MAX_YEARS)
    throw new Refusal(`A year must lie within ${formatNumber(MAX_YEARS)} of year 1.`);
  const length = monthLength(month, date.year);
  if (date.day >= 1 && date.day <= length) return dayNumber(definition.months, date);
  const when = month.leap ? ` in ${formatYear(definition, date.year)}` : '';
  throw new Refusal(
    length === 0
      ? `There is no ${month.name}${when}.`
      : `${month.name} has ${countOf(length, 'day')}${when}.`,
  );
}

export function requireOnClock(at: number): number {
  if (Math.abs(at) <= MAX_INSTANT) return at;
  throw new Refusal(
    `The clock reaches only ${formatNumber(MAX_YEARS)} years of 365 days each way.`,
  );
}

export function toInstant(date: CalendarDate, calendar = STANDARD): number {
  return requireOnClock(startOfDay(calendar, requireDay(calendar.definition, date)));
}

export function spellMonth(definition: Definition, { year, month }: CalendarDate): string {
  return `${definition.months[month - 1]?.name} ${formatYear(definition, year)}`;
}

export function spellDate(definition: Definition, date: CalendarDate): string {
  const month = definition.months[date.month - 1];
  return `${month && isSingleDay(month) ? '' : `${date.day} `}${spellMonth(definition, date)}`;
}

export function formatDate(at: number, calendar = STANDARD): string {
  return spellDate(calendar.definition, toDate(at, calendar));
}

function spellTime(seconds: number): string {
  const parts = [seconds / HOUR, (seconds % HOUR) / 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

/** With the time of day, unless that is midnight. */
export function formatDateAndTime(at: number, calendar: Calendar): string {
  const seconds = secondsIntoDay(calendar, at);
  return `${formatDate(at, calendar)}${seconds > 0 ? `, ${spellTime(seconds)}` : ''}`;
}

/** With the weekday, where the day has one. */
export function formatLongDate(at: number, calendar: Calendar): string {
  const { definition } = calendar;
  const weekday = definition.weekdays[weekdayOf(definition, toDate(at, calendar)) ?? -1];
  return `${weekday ? `${weekday}, ` : ''}${formatDate(at, calendar)}`;
}

/** A third day of the third month, or the nearest that the calendar has. */
export function exampleDate({ months }: Definition, year: number): CalendarDate {
  const month = months
    .filter(({ kind }) => kind === 'month')
    .slice(0, 3)
    .at(-1);
  return {
    year,
    month: months.findIndex((one) => one === month) + 1,
    day: Math.min(3, month?.days ?? 1),
  };
}

/** The day number of a typed date. */
export function parseDay(definition: Definition, typed: string): number {
  const date = readDate(definition, typed);
  if (date) return requireDay(definition, date);
  const example = exampleDate(definition, 1000);
  const numeric = `1000-${String(example.month).padStart(2, '0')}-0${example.day}`;
  throw new Refusal(
    `Write the date as "${spellDate(definition, example)}" or "${numeric}", not "${typed.trim().slice(0, 60)}".`,
  );
}

/**
 * Reads the spellings that cannot be mistaken: "3 March 412", "Mar 3, 412" and "0412-03-03".
 * A time of day may follow.
 */
export function parseDate(typed: string, calendar = STANDARD): number {
  const { date, seconds } = splitTime(typed);
  const day = parseDay(calendar.definition, date);
  if (seconds >= calendar.dayLength)
    throw new Refusal(`A day of this calendar ends at ${spellTime(calendar.dayLength)}.`);
  return requireOnClock(startOfDay(calendar, day) + seconds);
}

/** The same date and time in another year. Where that year lacks the day, the last second before it. */
export function addYears(at: number, years: number, calendar: Calendar): number {
  const { months } = calendar.definition;
  // An open end of a range of ages is infinite.
  if (!Number.isInteger(years) || Math.abs(years) > 2 * MAX_YEARS)
    return at + years * meanYearLength(months) * calendar.dayLength;
  const { year, month, day } = toDate(at, calendar);
  const length = monthLength(months[month - 1], year + years);
  const start = startOfDay(
    calendar,
    dayNumber(months, { year: year + years, month, day: Math.min(day, length + 1) }),
  );
  return day > length ? start - 1 : start + secondsIntoDay(calendar, at);
}

/** The latest birth that makes someone this old. */
export function birthForAge(years: number, now: number, calendar = STANDARD): number {
  return addYears(now, -years, calendar);
}

export function ageAt(bornAt: number, now: number, calendar = STANDARD): number {
  const years = toDate(now, calendar).year - toDate(bornAt, calendar).year;
  return bornAt <= birthForAge(years, now, calendar) ? years : years - 1;
}
