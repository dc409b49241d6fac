import { z } from 'zod';
import { matchKey } from '#shared/text/fold.ts';
import { requiredText, rowId, wholeNumber } from '#shared/values.ts';
import { instant } from '#shared/model/instant.ts';
import { MAX_YEARS } from '#shared/model/timeLimits.ts';

const LIMITS = { months: 60, weekdays: 20, moons: 8, eras: 30, days: 400 };

export const age = wholeNumber('Age', 0, 1_000_000);

/** A digit in front would read as the day or the year. */
const name = (label: string): z.ZodString =>
  requiredText(label, 40).regex(/^\p{L}/u, `${label} must begin with a letter.`);

const leapInterval = wholeNumber('The years between leap years', 2, 10_000);

/** Leap years are `offset` plus a multiple of `every`, but not of `except`, unless of `unless`. */
const leapRule = z
  .strictObject({
    days: wholeNumber('The days that a leap year adds', 1, LIMITS.days),
    every: leapInterval,
    except: leapInterval.optional(),
    unless: leapInterval.optional(),
    offset: wholeNumber('The year that leap years count from', -MAX_YEARS, MAX_YEARS).optional(),
  })
  .refine(
    ({ every, except }) => !except || (except > every && except % every === 0),
    '"Except every" must be a larger multiple of "Every", as 100 is of 4.',
  )
  .refine(
    ({ except, unless }) => !unless || (except && unless > except && unless % except === 0),
    '"Unless every" must be a larger multiple of "Except every", as 400 is of 100.',
  );
export type LeapRule = z.infer<typeof leapRule>;

export const MONTH_KINDS = {
  month: 'Month',
  festival: 'Festival in the week',
  outside: 'Festival outside the week',
};

/** A festival is a short month of its own. `key` follows a month through renaming and reordering. */
const month = z
  .strictObject({
    key: rowId,
    name: name('The name of a month'),
    kind: z.enum(['month', 'festival', 'outside']),
    days: wholeNumber('The days of a month', 0, LIMITS.days),
    leap: leapRule.optional(),
  })
  .refine(
    ({ days, kind, leap }) => days > 0 || (kind !== 'month' && leap),
    'Only a festival with a leap rule can have 0 days.',
  );
export type Month = z.infer<typeof month>;

const cycleError = "A moon's cycle must last from 2 to 100,000 days.";
const moon = z.strictObject({
  key: rowId,
  name: name('The name of a moon'),
  cycle: z.number({ error: cycleError }).min(2, cycleError).max(100_000, cycleError),
  /** Any moment on any day of new moon. */
  newAt: instant,
});
export type Moon = z.infer<typeof moon>;

const era = z.strictObject({
  key: rowId,
  name: name('The name of an era'),
  firstYear: wholeNumber('The first year of an era', -MAX_YEARS, MAX_YEARS),
});

const atMost = (what: keyof typeof LIMITS): [number, string] => [
  LIMITS[what],
  `A calendar holds at most ${LIMITS[what]} ${what}.`,
];

const repeated = <Item>(items: Item[], by: (item: Item) => unknown): Item | undefined =>
  items.find((item, index) => items.findIndex((other) => by(other) === by(item)) < index);

const parts = z.strictObject({
  months: z.array(month).max(...atMost('months')),
  weekdays: z
    .array(name('The name of a weekday'))
    .min(1, 'A week needs at least one day.')
    .max(...atMost('weekdays')),
  /** The weekday, from 0, on which year 1 begins. */
  firstWeekday: wholeNumber('The first weekday', 0, LIMITS.weekdays - 1),
  moons: z.array(moon).max(...atMost('moons')),
  eras: z.array(era).max(...atMost('eras')),
  /** Names the years before the first era, which then count backwards. */
  beforeEras: name('The name of an era').optional(),
  yearZero: z.boolean(),
});
export type Definition = z.infer<typeof parts>;

function problemWith({
  months,
  weekdays,
  moons,
  eras,
  beforeEras,
}: Definition): string | undefined {
  if (!months.some(({ kind }) => kind === 'month')) return 'A calendar needs at least one month.';
  const names = {
    months: months.map((one) => one.name),
    weekdays,
    moons: moons.map((one) => one.name),
    eras: [...eras.map((one) => one.name), ...(beforeEras ? [beforeEras] : [])],
  };
  for (const [what, list] of Object.entries(names)) {
    const twice = repeated(list, matchKey);
    if (twice) return `Two ${what} cannot both be named "${twice}".`;
  }
  for (const [what, list] of Object.entries({ months, moons, eras })) {
    if (repeated<{ key: number }>(list, ({ key }) => key)) return `Two ${what} have the same key.`;
  }
  return repeated(eras, ({ firstYear }) => firstYear) && 'Two eras cannot begin in the same year.';
}

export const definition = parts.superRefine((value, context) => {
  const message = problemWith(value);
  if (message) context.addIssue({ code: 'custom', message });
});

/** Lays a calendar over the clock: its day number `day` begins at the instant `at`. */
export interface Anchor {
  at: number;
  day: number;
}

export interface Calendar {
  definition: Definition;
  anchor: Anchor;
  /** In seconds. */
  dayLength: number;
}
