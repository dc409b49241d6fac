import { expect, test } from 'vitest';
import { formatChance } from '#shared/text/numbers.ts';
import { leftAfter, readPoolChange } from './poolChange.ts';

test.each([
  ['-12', 18],
  ['− 12', 18],
  ['-99', 0],
  ['+5', 35],
  ['+99', 50],
  ['40', 40],
  ['60', 60],
  ['=-3', -3],
])('%s leaves %i of a pool at 30 of 50', (typed, left) => {
  expect(leftAfter(readPoolChange(typed), 30, 50)).toBe(left);
});

test('a gain never lowers an overfull pool, nor a loss raises an overdrawn one', () => {
  expect([leftAfter({ by: 5 }, 60, 50), leftAfter({ by: -5 }, -3, 50)]).toEqual([60, -3]);
});

test.each(['', 'lots', '1.5', '--2', '5-', '9999999'])('"%s" is refused', (typed) => {
  expect(() => readPoolChange(typed)).toThrow('Type -12');
});

test('a chance is a whole percentage, and only a certainty reads as one', () => {
  expect([0, 0.0001, 0.0045, 0.57, 0.9525, 0.9985, 0.99999, 1].map(formatChance)).toEqual([
    '0%',
    '<0.1%',
    '0.5%',
    '57%',
    '95%',
    '99.9%',
    '>99.9%',
    '100%',
  ]);
});
