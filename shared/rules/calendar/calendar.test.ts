import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseOrRefuse } from '#shared/refusal.ts';
import { definition } from './calendar.ts';
import { DAY } from './units.ts';
import { ageAt, birthForAge, formatDate, formatLongDate, parseDate, toDate } from './date.ts';
import { dayAt, weekdayOf } from './days.ts';
import { phaseOn } from './moons.ts';
import { PRESETS, STANDARD } from './presets.ts';
import { daysOf } from './recurrence.ts';

const calendarWith = (parts, more = {}) => ({
  ...STANDARD,
  definition: parseOrRefuse(definition, { ...STANDARD.definition, ...parts }),
  ...more,
});
const gregorian = calendarWith(PRESETS.Gregorian);

/** A five-day week, and two months of ten days with a festival between them. */
const tiny = (festival, parts = {}) =>
  calendarWith({
    months: [
      { key: 1, name: 'Early', kind: 'month', days: 10 },
      { key: 2, name: 'Feast', kind: 'outside', days: 1, ...festival },
      { key: 3, name: 'Late', kind: 'month', days: 10 },
    ],
    weekdays: ['One', 'Two', 'Three', 'Four', 'Five'],
    ...parts,
  });
const LEAP_FEAST = { days: 0, leap: { days: 1, every: 4 } };
const long = (typed, calendar) => formatLongDate(parseDate(typed, calendar), calendar);

const anyCalendar = fc
  .record({
    months: fc.array(
      fc.record({
        kind: fc.constantFrom('month', 'festival', 'outside'),
        days: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 120 })),
        leap: fc.constantFrom(
          undefined,
          undefined,
          { days: 1, every: 3, offset: -7 },
          { days: 30, every: 2, except: 10, unless: 40 },
        ),
      }),
      { minLength: 1, maxLength: 6 },
    ),
    yearZero: fc.boolean(),
    eras: fc.subarray([
      { key: 1, name: 'Age 2', firstYear: -3 },
      { key: 2, name: 'A.R.', firstYear: 20 },
    ]),
    beforeEras: fc.constantFrom(undefined, 'Før'),
    dayLength: fc.constantFrom(DAY, 19 * 3600, 377),
    anchor: fc.record({
      at: fc.integer({ min: -1e6, max: 1e6 }),
      day: fc.integer({ min: -99, max: 99 }),
    }),
  })
  .map(({ months, dayLength, anchor, ...parts }) => {
    const names = ['Ærin', 'Ærin 2', "Night's End", '霜月', 'Mid-year', 'Of'];
    const named = months.map((month, index) => ({ ...month, key: index + 1, name: names[index] }));
    return calendarWith(
      { ...parts, months: [{ ...named[0], kind: 'month' }, ...named.slice(1)] },
      { dayLength, anchor },
    );
  });
const anyInstant = fc.integer({ min: -1e9, max: 1e9 });

test('in any calendar, any day is written and read back', async () => {
  await fc.assert(
    fc.property(anyCalendar, anyInstant, (calendar, at) => {
      expect(dayAt(calendar, parseDate(formatDate(at, calendar), calendar))).toBe(
        dayAt(calendar, at),
      );
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('in any calendar, an age and the latest birth that gives it agree', async () => {
  await fc.assert(
    fc.property(anyCalendar, anyInstant, fc.nat(200), (calendar, now, years) => {
      const born = birthForAge(years, now, calendar);
      expect([ageAt(born, now, calendar), ageAt(born + 1, now, calendar)]).toEqual([
        years,
        years - 1,
      ]);
    }),
    { seed: 2 },
  );
});

test('the Gregorian preset knows real weekdays and leap years', () => {
  expect(long('2000-02-29', gregorian)).toBe('Tuesday, 29 February 2000');
  expect(long('20 July 1969', gregorian)).toBe('Sunday, 20 July 1969');
  expect(() => parseDate('29 February 1900', gregorian)).toThrow('February has 28 days in 1900.');
});

test('a festival takes a weekday or not, as its kind says', () => {
  expect(long('1 Late 1', tiny({ kind: 'outside' }))).toBe('One, 1 Late 1');
  expect(long('1 Late 1', tiny({ kind: 'festival' }))).toBe('Two, 1 Late 1');
  expect(long('Feast 1', tiny({ kind: 'outside' }))).toBe('Feast 1');
});

test('a leap day outside the week never shifts a weekday, through 20 years', () => {
  const calendar = tiny(LEAP_FEAST);
  const weekdays = [];
  const feasts = [];
  for (let at = 0; toDate(at, calendar).year <= 20; at += DAY) {
    const weekday = weekdayOf(calendar.definition, toDate(at, calendar));
    if (weekday === undefined) feasts.push(formatDate(at, calendar));
    else weekdays.push(weekday);
  }
  expect(weekdays).toEqual(Array.from({ length: 400 }, (_, day) => day % 5));
  expect(feasts).toEqual(['Feast 4', 'Feast 8', 'Feast 12', 'Feast 16', 'Feast 20']);
  expect(() => parseDate('Feast 5', calendar)).toThrow('There is no Feast in 5.');
});

test.each([
  [true, ['Feast −4', 'Feast 0', 'Feast 4']],
  [false, ['Feast −5', 'Feast −1', 'Feast 4']],
])('with year zero %s, the years −40 to 40 follow day on day', (yearZero, middleFeasts) => {
  const calendar = tiny(LEAP_FEAST, { yearZero });
  const dates = [];
  for (
    let at = parseDate('1 Early -40', calendar);
    at < parseDate('1 Early 41', calendar);
    at += DAY
  ) {
    dates.push(formatDate(at, calendar));
    expect(parseDate(dates.at(-1), calendar)).toBe(at);
  }
  expect(dates).toHaveLength(yearZero ? 81 * 20 + 21 : 80 * 20 + 20);
  expect(dates.join()).toContain(`10 Late ${yearZero ? 0 : '−1'},1 Early 1,`);
  expect(dates.filter((date) => date.startsWith('Feast')).join()).toContain(middleFeasts.join());
});

test('eras count forwards from 1, and backwards before the first', () => {
  const calendar = calendarWith({
    eras: [{ key: 1, name: 'AR', firstYear: 500 }],
    beforeEras: 'BR',
    yearZero: false,
  });
  const respell = (typed) => formatDate(parseDate(typed, calendar), calendar);
  expect(['1 May 499', '1 May 500', '1 may 12 ar'].map(respell)).toEqual([
    '1 May 1 BR',
    '1 May 1 AR',
    '1 May 12 AR',
  ]);
  expect(() => respell('1 May 0')).toThrow('no year 0');
  expect(() => respell('1 May 0 AR')).toThrow('count from 1');
  expect(() => respell('1 May 3 XY')).toThrow('Write the date as "3 March 501 AR"');
});

test('moon phases do not drift', () => {
  const [moon] = STANDARD.definition.moons;
  const phases = (first) =>
    Array.from({ length: 59 }, (_, day) => phaseOn(STANDARD, moon, first + day));
  expect(phases(59_000)).toEqual(phases(0));
  expect(phases(-59_000_000)).toEqual(phases(0));
  expect(
    phases(0).flatMap(({ name }, day) => (/^(new|full)/.test(name) ? `${day} ${name}` : [])),
  ).toEqual(['0 new', '14 full', '29 new', '44 full']);
});

test.each([
  [{ months: [] }, 'A calendar needs at least one month.'],
  [{ weekdays: ['Sun', 'sun'] }, 'Two weekdays cannot both be named "sun".'],
  [{ weekdays: Array(21).fill('Day') }, 'A calendar holds at most 20 weekdays.'],
  [{ months: [{ key: 1, name: '7', kind: 'month', days: 3 }] }, 'must begin with a letter'],
  [{ months: [{ key: 1, name: 'A', kind: 'month', days: 0 }] }, 'Only a festival with a leap rule'],
  [
    {
      months: [
        { key: 1, name: 'A', kind: 'month', days: 3, leap: { days: 1, every: 4, except: 10 } },
      ],
    },
    'a larger multiple',
  ],
])('an unsound calendar is refused: %j', (parts, message) => {
  expect(() => calendarWith(parts)).toThrow(message);
});

describe('a repeating event', () => {
  const ONCE = { every: 1, moon: 1, until: null };
  const times = (calendar, first, last, schedule) =>
    [
      ...daysOf(
        { ...ONCE, at: parseDate(first, calendar), ...schedule },
        calendar,
        -1e9,
        dayAt(calendar, parseDate(last, calendar)),
      ),
    ].map((day) => formatDate(day * DAY, calendar));

  test('keeps its weekday across a festival outside the week', () => {
    expect(times(tiny({}), '8 Early 1', '3 Early 2', { repeat: 'week' })).toEqual([
      '8 Early 1',
      '3 Late 1',
      '8 Late 1',
      '3 Early 2',
    ]);
  });

  test('takes the last day of a short month, and goes back to its own', () => {
    expect(times(STANDARD, '31 January 5', '1 April 5', { repeat: 'month' })).toEqual([
      '31 January 5',
      '28 February 5',
      '31 March 5',
    ]);
  });

  test('on a leap day comes only in leap years', () => {
    expect(times(gregorian, '29 February 1896', '1 May 1908', { repeat: 'year' })).toEqual([
      '29 February 1896',
      '29 February 1904',
      '29 February 1908',
    ]);
  });

  test('follows the moon, and stops at its end', () => {
    expect(
      times(STANDARD, '1 January 1', '1 January 2', {
        repeat: 'fullMoon',
        every: 2,
        until: parseDate('15 March 1'),
      }),
    ).toEqual(['15 January 1', '15 March 1']);
  });

  test('has the same days whether a range is jumped to or walked to', async () => {
    const repeat = fc.constantFrom('day', 'week', 'month', 'year', 'fullMoon', 'newMoon');
    await fc.assert(
      fc.property(
        anyCalendar,
        anyInstant,
        repeat,
        fc.nat(3),
        fc.nat(900),
        (calendar, at, how, more, wait) => {
          const schedule = { ...ONCE, at, repeat: how, every: 1 + more };
          const first = dayAt(calendar, at);
          const walked = [...daysOf(schedule, calendar, first - 5, first + 1000)];
          expect(walked).toEqual(
            [...new Set(walked)].filter((day) => day >= first).sort((a, b) => a - b),
          );
          expect([...daysOf(schedule, calendar, first + wait, first + 1000)]).toEqual(
            walked.filter((day) => day >= first + wait),
          );
        },
      ),
      { seed: 3 },
    );
  });
});
