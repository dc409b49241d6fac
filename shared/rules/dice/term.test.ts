import { expect, test } from 'vitest';
import { distributionOf } from './distribution.ts';
import { parseDice, parseFormula, rollDice, throwDice } from './expression.ts';

const showing = (...faces: number[]) => ({ roll: () => faces.shift() });

test.each([
  ['4dF + 1', [1, 2, 3, 3], 2, '[−, 0, +, +] + 1'],
  ['3d10cs>=8', [8, 7, 10], 2, '[8✓, 7, 10✓]'],
  ['3d10cs>7df1', [1, 1, 9], -1, '[1✗, 1✗, 9✓]'],
  ['2d10!cs>=8', [10, 8, 3], 2, '[10!+8✓✓, 3]'],
  ['2d6r<3', [1, 2, 5], 7, '[1 dropped, 2, 5]'],
  ['d6rr', [1, 1, 4], 4, '[1 dropped, 1 dropped, 4]'],
])('%s is worked out die by die', (formula, faces, total, working) => {
  expect(rollDice(parseDice(formula), showing(...faces))).toEqual({ total, working });
});

/** Follows every way in which the dice can fall, until a way is too unlikely to matter. */
function countOut(formula: string) {
  const odds = new Map<number, number>();
  function follow(faces: number[], probability: number) {
    let [used, wanted] = [0, 0];
    const roll = (sides: number) => {
      if (used === faces.length) wanted = sides;
      return faces[used++] ?? 3;
    };
    const { total } = throwDice(parseDice(formula), { roll });
    if (!wanted) odds.set(total, (odds.get(total) ?? 0) + probability);
    else if (probability > 1e-8)
      for (let face = 1; face <= wanted; face++) follow([...faces, face], probability / wanted);
  }
  follow([], 1);
  return odds;
}

test.each(['3dF', '3dFkh2', '3d4cs>=3df1', '2d4!cs>=3', '2d6r<=2', '2d4rr1!', '3d4rkh2cs<3'])(
  'the odds of %s are those of rolling it in every way',
  (formula) => {
    const [exact, counted] = [distributionOf(parseDice(formula)), countOut(formula)];
    for (const total of [...exact.keys(), ...counted.keys()])
      expect(exact.get(total) ?? 0).toBeCloseTo(counted.get(total) ?? 0, 5);
  },
);

test('successes can be checked against a number', () => {
  expect(parseFormula('5d10cs>=8 >= 2').check).toMatchObject({ target: { value: 2 } });
});

test.each([
  ['d6rr<7', 'never stop'],
  ['4dF!', 'only be kept or dropped'],
  ['IDcs>50', 'only be kept or dropped'],
  ['d6r1r2', 'rerolls twice'],
  ['4d6!kh2cs6', 'all at once'],
])('%s is refused', (formula, cause) => {
  expect(() => parseDice(formula)).toThrow(cause);
});
