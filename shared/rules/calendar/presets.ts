import type { Calendar, Definition, Month } from './calendar.ts';
import { DAY } from './units.ts';

const monthsOf = (names: string, days: (index: number) => number): Month[] =>
  names
    .split(' ')
    .map((name, index) => ({ key: index + 1, name, kind: 'month', days: days(index) }));

const STANDARD_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const standard: Definition = {
  months: monthsOf(
    'January February March April May June July August September October November December',
    (index) => STANDARD_DAYS[index] ?? 0,
  ),
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  firstWeekday: 0,
  moons: [{ key: 1, name: 'Moon', cycle: 29.5, newAt: 0 }],
  eras: [],
  yearZero: true,
};

/** What a campaign uses until its calendar is edited. */
export const STANDARD: Calendar = {
  definition: standard,
  anchor: { at: 0, day: 0 },
  dayLength: DAY,
};

export const PRESETS = {
  'Twelve months, 365 days': standard,
  Gregorian: {
    ...standard,
    months: standard.months.map((month) =>
      month.name === 'February'
        ? { ...month, leap: { days: 1, every: 4, except: 100, unless: 400 } }
        : month,
    ),
    yearZero: false,
  },
  'Twelve months of 30, and five feast days': {
    ...standard,
    months: [
      ...monthsOf(
        'Deepfrost Thaw Seedtime Rains Blossom Haymaking Highheat Reaping Vintage Leaffall Mists Firstsnow',
        () => 30,
      ),
      { key: 101, name: 'Yearsend', kind: 'outside', days: 5, leap: { days: 1, every: 4 } },
    ],
    weekdays: ['Hearthday', 'Fieldday', 'Forgeday', 'Roadday', 'Marketday', 'Restday'],
    moons: [{ key: 1, name: 'Moon', cycle: 30, newAt: 0 }],
  },
  'Thirteen months of 28, and a day': {
    ...standard,
    months: [
      ...monthsOf('Wolf Owl Hare Lamb Lark Bee Salmon Stag Boar Goose Fox Raven Bear', () => 28),
      { key: 101, name: 'Stillday', kind: 'outside', days: 1 },
    ],
    moons: [{ key: 1, name: 'Moon', cycle: 28, newAt: 0 }],
  },
} satisfies Record<string, Definition>;
