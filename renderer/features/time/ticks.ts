import { scaleLinear } from 'd3-scale';
import { range as numbers, uniq } from 'es-toolkit';
import type { Range } from '#shared/features/time/model.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { formatDate, spellMonth, toDate } from '#shared/rules/calendar/date.ts';
import { dayAt, dayNumber, firstDayOfYear, startOfDay } from '#shared/rules/calendar/days.ts';
import { formatYear } from '#shared/rules/calendar/years.ts';

const CHARACTER_WIDTH = 7;
const GAP = 24;

interface Tick {
  at: number;
  label: string;
}

function roundNumbers(first: number, last: number, count: number): number[] {
  return uniq(scaleLinear([first, last], []).ticks(count).map(Math.round));
}

function candidates(calendar: Calendar, { from, to }: Range, count: number): Tick[] {
  const { definition } = calendar;
  const [first, last] = [toDate(from, calendar).year, toDate(to, calendar).year];
  if (last - first >= 4) {
    return roundNumbers(first, last, count).map((year) => ({
      at: startOfDay(calendar, firstDayOfYear(definition.months, year)),
      label: formatYear(definition, year),
    }));
  }
  const months = numbers(first, last + 1)
    .flatMap((year) =>
      definition.months.flatMap(({ kind }, index) =>
        kind === 'month' ? { year, month: index + 1, day: 1 } : [],
      ),
    )
    .map((date) => ({
      at: startOfDay(calendar, dayNumber(definition.months, date)),
      label: spellMonth(definition, date),
    }))
    .filter(({ at }) => at >= from && at <= to);
  if (months.length >= 3) return months;
  return roundNumbers(dayAt(calendar, from), dayAt(calendar, to), 2 * count).map((day) => {
    const at = startOfDay(calendar, day);
    return { at, label: formatDate(at, calendar) };
  });
}

/** Years, months or days for an axis of this many pixels, thinned until their labels fit. */
export function timeTicks(calendar: Calendar, range: Range, width: number): Tick[] {
  const ticks = candidates(calendar, range, Math.max(2, width / 100)).filter(
    ({ at }) => at >= range.from && at <= range.to,
  );
  const widest = Math.max(0, ...ticks.map(({ label }) => label.length)) * CHARACTER_WIDTH + GAP;
  const stride = Math.ceil((ticks.length * widest) / Math.max(1, width));
  return ticks.filter((_, index) => index % stride === 0);
}
