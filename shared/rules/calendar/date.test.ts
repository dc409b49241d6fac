import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ageAt, formatDate, formatDateAndTime, parseDate } from './date.ts';
import { STANDARD } from './presets.ts';
import { DAY } from './units.ts';

test('any day, before year 1 too, is written and read back', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: -1_000_000, max: 1_000_000 }),
      (day) => parseDate(formatDate(day * DAY + 5)) === day * DAY,
    ),
    { seed: 1 },
  );
  expect(formatDate(-1)).toBe('31 December 0');
});

test.each(['3 March 970', '3rd mar. 970', 'March 3, 970', '0970-03-03', '3-Mar-970'])(
  '%s is read',
  (typed) => {
    expect(formatDate(parseDate(typed))).toBe('3 March 970');
  },
);

test('a date that could mean two days, or none, is refused', () => {
  expect(() => parseDate('01/02/970')).toThrow('Write the date as');
  expect(() => parseDate('30 February 970')).toThrow('February has 28 days.');
});

test.each([
  ['3 March 970 14:30', '3 March 970, 14:30'],
  ['3 March 970, 06:05', '3 March 970, 06:05'],
  ['March 3, 970 at 2:30 PM', '3 March 970, 14:30'],
  ['3 March 970 12:15am', '3 March 970, 00:15'],
  ['0970-03-03T14:30:00.000Z', '3 March 970, 14:30'],
  ['0970-03-03 00:00:00', '3 March 970'],
])('%s keeps its time of day', (typed, shown) => {
  expect(formatDateAndTime(parseDate(typed), STANDARD)).toBe(shown);
});

test('a time must fall within the day of its calendar', () => {
  expect(() => parseDate('3 March 970 24:00')).toThrow('ends at 24:00');
  expect(() => parseDate('3 March 970 9:75')).toThrow('Write the time as');
  const slow = { ...STANDARD, dayLength: DAY * 1.25 };
  expect(formatDateAndTime(parseDate('3 March 970 27:00', slow), slow)).toBe('3 March 970, 27:00');
});

test('age turns on the birthday', () => {
  const born = parseDate('3 March 970');
  expect(['2 March 1000', '3 March 1000'].map((today) => ageAt(born, parseDate(today)))).toEqual([
    29, 30,
  ]);
});
