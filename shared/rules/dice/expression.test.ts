import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { distributionOf } from './distribution.ts';
import { parseDice, rollDice } from './expression.ts';
import { Dice } from './random.ts';

const roll = (text, values?) => rollDice(parseDice(text), new Dice(1), values);
const fallen = (text, faces) => rollDice(parseDice(text), { roll: () => faces.shift() });

test.each([
  ['1d1+-2', -1],
  ['2d1kh1+5', 6],
  ['3d1dh1dl1', 1],
  ['(1d1 + 2) × 3', 9],
  ['1d1 / 49 * 49', 1],
  ['7/2 + 7/2', 7],
  ['−7/2', -4],
  ['3D1 * 1.5', 4],
  ['-0d6', 0],
  ['10 - 3 - 2 * 2 / 4', 6],
  ['+2 * -(1 - 4)', 6],
])('%s is %i', (text, total) => {
  expect(roll(text).total).toBe(total);
});

test('a name stands for a value, not for text', () => {
  expect(roll('1d1+@str', { str: -1 })).toEqual({ total: 0, working: '[1] - 1' });
  expect(roll('1d1-@str', { str: -1 })).toEqual({ total: 2, working: '[1] - -1' });
  expect(roll('@Sword_Parry', { 'Sword Parry': 40 }).total).toBe(40);
  expect(() => roll('@constructor')).toThrow('There is no value named @constructor here.');
});

test('the working shows every die', () => {
  expect(fallen('2d6+1', [3, 5])).toEqual({ total: 9, working: '[3, 5] + 1' });
  expect(fallen('4d6dl', [3, 1, 6, 2])).toEqual({ total: 11, working: '[3, 1 dropped, 6, 2]' });
  expect(fallen('2d6!kl1', [6, 6, 2, 4])).toEqual({ total: 4, working: '[6!+6!+2 dropped, 4]' });
  expect(fallen('ID', [3, 97, 37])).toEqual({ total: -126, working: '[3 then 97 then 37 = −126]' });
  expect(fallen('2idkl + 5', [50, 96, 1])).toEqual({
    total: 55,
    working: '[50, 96 then 1 = 96 dropped] + 5',
  });
  expect(fallen('10-(d%-2)*3', [4])).toEqual({ total: 4, working: '10 - ([4] - 2) * 3' });
});

test.each([
  ['1d1!', '1d1! explodes on every face, so it would never stop.'],
  ['1d4!>0', 'explodes on every face'],
  ['9999999d6', '9999999d6 is too many dice: a roll holds at most 1,000.'],
  ['600d6+600d6', 'too many dice'],
  ['1d1000000!>1', 'exploded 1,000 times'],
  ['ID!', 'ID! cannot explode'],
  ['1d6 > 3', 'is a check, and a number is needed here'],
  ['1d0', 'A die has from 1 to 1,000,000 sides'],
  ['2d6kh3', 'more dice than it has'],
  ['1d6/0', 'divides by zero'],
  ['99999999*99999999*99999999', 'too large'],
  ['2d6+', '"2d6+" is not a dice formula: expected expression after +.'],
  ['(2d6', 'unclosed ('],
  ['2d6 goblins', 'is not a dice formula'],
  ['2d6 % 2', 'is not a dice formula'],
  ['()', 'is not a dice formula'],
  ['1 < 2 < 3', 'is not a dice formula'],
  ['2d6)', 'is not a dice formula'],
  [' ', 'needs a formula'],
  ['1+'.repeat(200), 'at most 200 characters'],
])('%s is refused', (text, reason) => {
  expect(() => roll(text)).toThrow(reason);
});

test('any text gives a whole number or a refusal', async () => {
  const pieces = fc.constantFrom(...'d6 ID < 2 0 d % ! kh dl + - * / ( ) @a . , [ "'.split(' '));
  const formulas = fc.array(pieces, { maxLength: 8 }).map((parts) => parts.join(''));
  const settles = (text) => {
    try {
      return Number.isSafeInteger(roll(text, { a: 2 }).total);
    } catch (error) {
      return error instanceof Refusal && error.message.endsWith('.');
    }
  };
  await fc.assert(
    fc.property(formulas, (text) => {
      expect(settles(text)).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['2d6', [6, 6]],
  ['4d6dl1', [6, 6, 6, 6]],
  ['4d4dh1dl1', [4, 4, 4, 4]],
  ['2d20kl - 1d4', [20, 20, 4]],
  ['-d6 / d4 + d3 / 2', [6, 4, 3]],
])('the odds of %s are those of rolling it in every way', (text, dice) => {
  const ways = dice.reduce(
    (all, sides) => all.flatMap((way) => Array.from({ length: sides }, (_, i) => [...way, i + 1])),
    [[]],
  );
  const counted = Map.groupBy(ways, (way) => fallen(text, [...way]).total);
  const odds = distributionOf(parseDice(text));
  expect([...odds.keys()]).toEqual([...counted.keys()].sort((a, b) => a - b));
  for (const [total, { length }] of counted)
    expect(odds.get(total)).toBeCloseTo(length / ways.length, 12);
});

test('exploding dice have odds, and dice with too many outcomes are refused', () => {
  const odds = distributionOf(parseDice('1d6!'));
  expect(odds.has(6)).toBe(false);
  expect(odds.get(8)).toBeCloseTo(1 / 36, 12);
  expect([...odds.values()].reduce((a, b) => a + b)).toBeCloseTo(1, 10);
  expect(() => distributionOf(parseDice('1000d1000'))).toThrow('too many ways');
});
