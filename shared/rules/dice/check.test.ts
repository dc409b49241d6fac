import { sumBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Cards } from './cards.ts';
import { oddsOfFormula, rollFormula } from './check.ts';
import { parseFormula } from './expression.ts';
import { probabilityAtOrUnder } from './infinite.ts';

const faces = (...list) => ({ roll: () => list.shift() });
const chance = (text, difficulty = 0) =>
  sumBy(oddsOfFormula(parseFormula(text), {}, difficulty), (odds) => odds.succeeds);

test('a negative difficulty is hard in both directions', () => {
  const verdict = (text, face) =>
    rollFormula(parseFormula(text), faces(face), { swim: 70 }, -10).verdict;
  expect(verdict('ID ≤ @Swim', 60)).toMatchObject({ target: 60, success: true, margin: 0 });
  expect(verdict('ID < @Swim', 60)).toMatchObject({ success: false });
  expect(verdict('1d20+5 >= 12', 16)).toMatchObject({ target: 22, success: false, margin: -1 });
});

test.each([-300, -90, -31, 5, 6, 50, 95, 96, 191, 300])(
  'the counted odds of ID <= %i are those of the closed form',
  (target) => {
    expect(chance('ID <= 0', target)).toBeCloseTo(probabilityAtOrUnder(target), 10);
  },
);

test('both sides of a check can be dice', () => {
  expect(chance('1d6 > 1d6')).toBeCloseTo(15 / 36, 12);
  expect(chance('1d6 <= 1d6')).toBeCloseTo(21 / 36, 12);
  expect(chance('1d20 >= 11', 5)).toBeCloseTo(0.75, 12);
});

test('the 400 pairs of cards give each face of a d100 four times', () => {
  const pairs = Array.from({ length: 400 }, (_, i) => [(i % 20) + 1, Math.floor(i / 20) + 1]);
  const results = Map.groupBy(pairs, (pair) => new Cards(faces(...pair)).roll(100));
  for (let face = 1; face <= 100; face += 1) expect(results.get(face)).toHaveLength(4);
});

test('cards go low as in the book, and refuse other dice', () => {
  const cards = new Cards(faces(10, 1, 14, 16));
  expect(rollFormula(parseFormula('ID'), cards).total).toBe(-40);
  expect(cards.drawn).toEqual(['10♠', 'A♥', '4♣', '6♦']);
  expect(() => cards.roll(6)).toThrow('but not a d6');
});
