import { expect, test } from 'vitest';
import { formatProbability } from '#shared/text/numbers.ts';
import { findRule } from '../allRules.ts';
import { calculate } from '../rule.ts';
import { probabilityAtOrUnder } from './infinite.ts';
import '#shared/rules/systems/testing.ts';

const read = (rolls) => calculate(findRule('dice.infinite'), { rolls }).values.result;

test('the closed form equals the sum over every way that the die can fall', () => {
  const odds = new Map();
  const faces = Array.from({ length: 95 }, (_, index) => index + 1);
  const add = (rolls, weight) => odds.set(read(rolls), (odds.get(read(rolls)) ?? 0) + weight);
  for (const face of faces.slice(5)) add([face], 0.01);
  for (const first of [1, 100]) {
    for (let depth = 0; depth < 10; depth += 1) {
      for (const face of faces)
        add([first, ...Array(depth).fill(100), face], 0.05 ** (depth + 1) * 0.01);
    }
  }
  for (let target = -300; target <= 400; target += 1) {
    const sum = [...odds].reduce(
      (total, [result, weight]) => total + (result <= target ? weight : 0),
      0,
    );
    expect(probabilityAtOrUnder(target)).toBeCloseTo(sum, 12);
  }
});

test('no chance is certain or impossible, as a number or as shown', () => {
  expect(probabilityAtOrUnder(1_000_000)).toBeLessThan(1);
  expect(probabilityAtOrUnder(-1_000_000)).toBeGreaterThan(0);
  expect(
    [-900, -140, 68, 110, 900].map((target) => formatProbability(probabilityAtOrUnder(target))),
  ).toEqual(['under 0.000001%', '0.125%', '68%', '95.75%', 'over 99.999999%']);
});

test('too few or too many rolls are refused', () => {
  expect(() => read([3])).toThrow('A roll of 3 calls for one more roll.');
  expect(() => read([99, 97])).toThrow('A roll of 97 calls for one more roll.');
  expect(() => read([50, 2])).toThrow('The die stops at roll 1');
});
