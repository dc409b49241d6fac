// What an edit of a calendar does to the dates that are written in it.
import { isEqual } from 'es-toolkit';
import type { Calendar, Definition, Month } from './calendar.ts';
import { addYears, ageAt, birthForAge, parseDay, requireOnClock, toDate } from './date.ts';
import {
  type CalendarDate,
  dayAt,
  dayNumber,
  firstDayOfYear,
  meanYearLength,
  monthLength,
  secondsIntoDay,
  startOfDay,
} from './days.ts';

/** Names, weeks, moons and eras only change how a day is described. */
function sameYear(one: Definition, other: Definition): boolean {
  const shape = ({ months }: Definition): unknown[] =>
    months.map(({ key, days, leap }) => [
      key,
      days,
      leap?.days,
      leap?.every,
      leap?.except,
      leap?.unless,
      leap?.offset ?? 0,
    ]);
  return isEqual(shape(one), shape(other));
}

/** The same written date among other months. Where it is gone, the nearest day, and `exact` is false. */
function carryDate(
  { year, month, day }: CalendarDate,
  before: Month[],
  after: Month[],
): { day: number; exact: boolean } {
  for (let index = month - 1; index < before.length; index++) {
    const found = after.findIndex(({ key }) => key === before[index]?.key);
    const length = monthLength(after[found], year);
    if (length === 0) continue;
    const own = index === month - 1;
    return {
      day: dayNumber(after, { year, month: found + 1, day: own ? Math.min(day, length) : 1 }),
      exact: own && day <= length,
    };
  }
  return { day: firstDayOfYear(after, year + 1) - 1, exact: false };
}

/** The instant that reads in `after` as `at` read in `before`. */
export function carry(
  at: number,
  before: Calendar,
  after: Calendar,
): { at: number; exact: boolean } {
  const { day, exact } = carryDate(
    toDate(at, before),
    before.definition.months,
    after.definition.months,
  );
  return { at: requireOnClock(startOfDay(after, day) + secondsIntoDay(before, at)), exact };
}

/** `wanted`, moved by whole years if it must be, so that whoever was born at `bornAt` keeps their age. */
export function holdAge(
  bornAt: number,
  wanted: number,
  now: number,
  before: Calendar,
  after: Calendar,
): number {
  if (bornAt > now) return wanted;
  const age = ageAt(bornAt, now, before);
  const gained = ageAt(wanted, now, after) - age;
  if (gained === 0) return wanted;
  const moved = addYears(wanted, gained, after);
  // The other year may lack the day, and the birthday then slip past today.
  return requireOnClock(ageAt(moved, now, after) === age ? moved : birthForAge(age, now, after));
}

/** For a calendar that has no month in common with the last: the instant as many of its years ago. */
export function inProportion(at: number, now: number, before: Calendar, after: Calendar): number {
  const stretch =
    meanYearLength(after.definition.months) / meanYearLength(before.definition.months);
  return requireOnClock(now - Math.round((now - at) * stretch));
}

export function movesDates(before: Calendar, after: Calendar): boolean {
  return !sameYear(before.definition, after.definition) || dayAt(before, 0) !== dayAt(after, 0);
}

/** The edited calendar, laid over the clock so that today reads as it did, or as `today` says. */
export function redefine(
  before: Calendar,
  definition: Definition,
  now: number,
  today?: string,
): Calendar {
  if (today === undefined && sameYear(before.definition, definition))
    return { ...before, definition };
  const day =
    today === undefined
      ? carryDate(toDate(now, before), before.definition.months, definition.months).day
      : parseDay(definition, today);
  return { ...before, definition, anchor: { at: now - secondsIntoDay(before, now), day } };
}
