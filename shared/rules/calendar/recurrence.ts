import { countOf } from '#shared/text/numbers.ts';
import type { Calendar, Month } from './calendar.ts';
import { dateOfDay, dayAt, dayNumber, modulo, monthLength, monthsInWeek } from './days.ts';
import { dayOfQuarter, FULL, NEW, nextQuarter } from './moons.ts';

export const REPEATS = ['never', 'day', 'week', 'month', 'year', 'fullMoon', 'newMoon'] as const;
export type Repeat = (typeof REPEATS)[number];

export interface Schedule {
  at: number;
  repeat: Repeat;
  /** 2 for every other day, week and so on. */
  every: number;
  /** The key of the moon that it follows. */
  moon: number | null;
  /** The last day on which it may begin again. */
  until: number | null;
}

/** The day after so many units; it never decreases. `skipped` marks a leap day in a common year. */
type Series = (units: number) => { day: number; skipped?: boolean };

function weekly(months: Month[], first: number, weekLength: number): Series {
  const inWeek = monthsInWeek(months);
  const date = dateOfDay(months, first);
  const outside = months[date.month - 1]?.kind === 'outside';
  const start = dayNumber(inWeek, outside ? { ...date, day: 1 } : date);
  return (weeks) => ({
    day: weeks === 0 ? first : dayNumber(months, dateOfDay(inWeek, start + weeks * weekLength)),
  });
}

function monthly(months: Month[], first: number): Series {
  const date = dateOfDay(months, first);
  const ordinary = months.flatMap(({ kind }, index) => (kind === 'month' ? index + 1 : []));
  const start = ordinary.findLastIndex((month) => month <= date.month);
  return (count) => {
    if (count === 0) return { day: first };
    const year = date.year + Math.floor((start + count) / ordinary.length);
    const month = ordinary[modulo(start + count, ordinary.length)] ?? 1;
    const day = Math.min(date.day, monthLength(months[month - 1], year));
    return { day: dayNumber(months, { year, month, day }) };
  };
}

function yearly(months: Month[], first: number): Series {
  const date = dateOfDay(months, first);
  return (years) => {
    const year = date.year + years;
    const length = monthLength(months[date.month - 1], year);
    const day = dayNumber(months, { ...date, year, day: Math.min(date.day, length + 1) });
    return { day, skipped: date.day > length };
  };
}

/** Undefined for what happens once, as does an event whose moon has been removed. */
function seriesOf({ at, repeat, moon: key }: Schedule, calendar: Calendar): Series | undefined {
  const { months, weekdays, moons } = calendar.definition;
  const first = dayAt(calendar, at);
  if (repeat === 'never') return undefined;
  if (repeat === 'day') return (days) => ({ day: first + days });
  if (repeat === 'week') return weekly(months, first, weekdays.length);
  if (repeat === 'month') return monthly(months, first);
  if (repeat === 'year') return yearly(months, first);
  const moon = moons.find((one) => one.key === key);
  if (!moon) return undefined;
  const next = nextQuarter(calendar, moon, first);
  const start = next + modulo((repeat === 'fullMoon' ? FULL : NEW) - next, 4);
  return (cycles) => ({ day: dayOfQuarter(calendar, moon, start + 4 * cycles) });
}

/** The least count that passes a test which, once passed, stays passed. */
function leastPassing(passes: (count: number) => boolean): number {
  let [low, high] = [0, 0];
  while (!passes(high)) [low, high] = [high + 1, 2 * high + 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}

/** The last day up to `to` on which it may begin. */
function lastDay({ until }: Schedule, calendar: Calendar, series: Series, to: number): number {
  // The first time always counts, so that no edit of a calendar can leave an event with none.
  return until === null ? to : Math.min(to, Math.max(dayAt(calendar, until), series(0).day));
}

/** The days on which it begins, from day `from` to day `to`, found without walking from its first. */
export function* daysOf(
  schedule: Schedule,
  calendar: Calendar,
  from: number,
  to: number,
): Generator<number, undefined> {
  const series = seriesOf(schedule, calendar);
  if (!series) {
    const day = dayAt(calendar, schedule.at);
    if (day >= from && day <= to) yield day;
    return;
  }
  const { every } = schedule;
  const last = lastDay(schedule, calendar, series, to);
  if (from > last) return;
  for (let count = leastPassing((tried) => series(tried * every).day >= from); ; count++) {
    const { day, skipped } = series(count * every);
    if (day > last) return;
    if (!skipped) yield day;
  }
}

/** How many days `daysOf` would give. Only a yearly series can skip one, so only that is walked. */
export function countDays(
  schedule: Schedule,
  calendar: Calendar,
  from: number,
  to: number,
): number {
  const series = seriesOf(schedule, calendar);
  if (!series || schedule.repeat === 'year')
    return [...daysOf(schedule, calendar, from, to)].length;
  const before = (day: number): number =>
    leastPassing((tried) => series(tried * schedule.every).day >= day);
  return Math.max(0, before(lastDay(schedule, calendar, series, to) + 1) - before(from));
}

/** "every 2 weeks". Undefined for what happens once. */
export function describeRepeat(schedule: Schedule, calendar: Calendar): string | undefined {
  if (!seriesOf(schedule, calendar)) return undefined;
  const { repeat, every } = schedule;
  const unit = repeat.replace('Moon', ' moon');
  const { moons } = calendar.definition;
  const moon =
    unit !== repeat && moons.length > 1 && moons.find(({ key }) => key === schedule.moon);
  return `every ${every === 1 ? unit : countOf(every, unit)}${moon ? ` of ${moon.name}` : ''}`;
}
