import { sortBy } from 'es-toolkit';
import { parseOrRefuse } from '#shared/refusal.ts';
import {
  type Anchor,
  type Calendar,
  definition,
  type Month,
} from '#shared/rules/calendar/calendar.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { dayNumber, modulo, startOfDay } from '#shared/rules/calendar/days.ts';
import { STANDARD } from '#shared/rules/calendar/presets.ts';
import type { ForeignCalendar } from './data.ts';

type LeapDay = ForeignCalendar['static']['leapDays'][number];
type Warn = (difference: string) => void;

export interface Converted {
  calendar: Calendar;
  /** For each of the plugin's months, its number here, where a leap day may be a month of its own. */
  monthNumbers: number[];
}

function leapRule({ interval, offset }: LeapDay): Month['leap'] {
  const rules = sortBy(interval, ['interval']);
  const alternates = rules.every(({ exclusive }, index) => !!exclusive === (index === 1));
  const [every = 0, except, unless, more] = rules.map((rule) => rule.interval);
  const nests = (except ?? 0) % every === 0 && (unless ?? 0) % (except ?? 1) === 0;
  if (!alternates || !nests || every < 2 || more) return undefined;
  return { days: 1, every, except, unless, offset: offset || undefined };
}

function monthsOf({ static: given }: ForeignCalendar, warn: Warn): Omit<Month, 'key'>[][] {
  return given.months.map(({ name, type, length, interval }, index) => {
    const kind = type === 'intercalary' ? 'outside' : 'month';
    const month: Omit<Month, 'key'> = { name: name || `Month ${index + 1}`, kind, days: length };
    if (interval && interval > 1) warn(`${month.name} comes every year`);
    const months = [month];
    for (const day of given.leapDays.filter(({ timespan }) => timespan === index)) {
      const [leap, title] = [leapRule(day), day.name || 'Leap day'];
      if (leap && day.intercalary) months.push({ name: title, kind: 'outside', days: 0, leap });
      else if (leap && !month.leap) month.leap = leap;
      else warn(`${title} is left out`);
    }
    return months;
  });
}

/** Lays the calendar over the clock by `anchor` or, without one, so that its own today begins at `today`. */
export function convert(
  foreign: ForeignCalendar,
  at: { anchor?: Anchor; today: number },
  warn: Warn,
): Converted {
  const { static: given, current } = foreign;
  const groups = monthsOf(foreign, warn);
  const months = groups.flat().map((month, index) => ({ ...month, key: index + 1 }));
  const monthNumbers = groups.map((_, index) => groups.slice(0, index).flat().length + 1);
  const date = {
    year: current?.year ?? 1,
    month: monthNumbers[current?.month ?? 0] ?? 1,
    day: current?.day ?? 1,
  };
  const anchor = at.anchor ?? { at: at.today, day: dayNumber(months, date) };
  if (given.overflow === false) warn('weeks run on from one month into the next');

  const parts = {
    months,
    weekdays: given.weekdays.map(({ name }, index) => name || `Day ${index + 1}`),
    firstWeekday: modulo(
      (given.firstWeekDay ?? 0) + (given.offset ?? 0),
      given.weekdays.length || 1,
    ),
    // The plugin's offset counts the days from the start of year 1 to a new moon.
    moons: given.moons.map(({ name, cycle, offset }, index) => ({
      key: index + 1,
      name: name || `Moon ${index + 1}`,
      cycle,
      newAt: startOfDay({ ...STANDARD, anchor }, Math.floor(offset ?? 0)),
    })),
    // An era here restarts the count of years, which in the plugin only its format can ask for.
    eras: given.eras.flatMap(({ name, format, date: start }, index) =>
      name && start?.year && /era_(?:nth_)?year/.test(format ?? '')
        ? { key: index + 1, name, firstYear: start.year }
        : [],
    ),
    yearZero: true,
  };
  return {
    calendar: { definition: parseOrRefuse(definition, parts), anchor, dayLength: DAY },
    monthNumbers,
  };
}
