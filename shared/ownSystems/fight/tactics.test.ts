import { mean, memoize } from 'es-toolkit';
import { expect, test } from 'vitest';
import type { Morale } from '#shared/rules/encounter/conduct.ts';
import { expectChance, simulate, situationFor } from '#shared/rules/encounter/testing.ts';
import { compileSystem } from '../compile.ts';
import { systemOf } from '../testing.ts';

const losing = (amount) => [{ type: 'lose', on: 'target', pool: 'hp', amount }];
const aimed = (id, when, outcome) => ({
  id,
  label: id,
  target: 'hero',
  when,
  dice: '1d6',
  outcomes: [{ label: 'Works', ...outcome }],
});

/** A d6 at or under the skill does 1d2. A salve gives back 3, and a bomb does 2. The quickest begins. */
const [mode] = compileSystem(
  systemOf(
    { skill: 0, quick: 0, salves: 0, bombs: 0, size: 4, hp: { type: 'pool', maximum: 'size' } },
    {
      rolls: [
        aimed('stab', 'skill > 0', { when: 'roll <= skill', effects: losing('1d2') }),
        aimed('salve', 'salves > 0', {
          effects: [{ type: 'regain', on: 'target', pool: 'hp', amount: '3' }],
        }),
        aimed('bomb', 'bombs > 0', { effects: losing('2') }),
      ],
      fight: {
        life: 'hp',
        initiative: '{quick}',
        speed: '30',
        actions: [
          { roll: 'stab', range: '5' },
          { roll: 'salve', uses: 'salves' },
          { roll: 'bomb', uses: 'bombs', range: '60', shape: '"circle"', area: '10' },
        ],
      },
    },
  ),
).encounterModes;

const one = (values, own?) => ({ sheet: { values }, own });

const KNIGHT = { skill: 4, quick: 3, size: 5 };
const HEALER = { skill: 2, quick: 2, size: 6 };
const OGRE = { skill: 5, quick: 1, size: 9 };

/** Follows every fall of the dice of a knight and a healer against an ogre who goes for the weaker. */
function solve(salves: number, ogreFleesAt: number) {
  const cast = [KNIGHT, HEALER, OGRE];
  type Ending = 'won' | 'ogreFled' | 'lost';
  const chanceOf = (wanted: Ending) => {
    const from = memoize((key: string): number => {
      const [turn, left, ...life] = key.split(',').map(Number);
      const [knight, healer, ogre] = life;
      const who = turn % 3;
      if (ogre === 0) return Number(wanted === 'won');
      if (knight + healer === 0) return Number(wanted === 'lost');
      if (turn > 150) return 0;
      const next = (after = life, still = left) => from([turn + 1, still, ...after].join());
      if (life[who] === 0) return next();
      if (who === 2 && ogre <= ogreFleesAt) return Number(wanted === 'ogreFled');
      const patient = healer / HEALER.size < knight / KNIGHT.size ? 1 : 0;
      if (who === 1 && left > 0 && life[patient] < cast[patient].size / 2)
        return next(life.with(patient, Math.min(cast[patient].size, life[patient] + 3)), left - 1);
      const target = who < 2 ? 2 : Number(knight === 0 || (healer > 0 && healer < knight));
      const hit = mean(
        [1, 2].map((lost) => next(life.with(target, Math.max(0, life[target] - lost)))),
      );
      const share = cast[who].skill / 6;
      return share * hit + (1 - share) * next();
    });
    return from([0, salves, ...cast.map(({ size }) => size)].join());
  };
  return { lost: chanceOf('lost'), ogreFled: chanceOf('ogreFled') };
}

function againstOgre(salves: number, morale: Morale, tactics = 'spread', runs = 4000) {
  const sides = [
    { side: 'Party', tactics, morale: 'fearless' as const },
    { side: 'Foes', tactics: 'focus', morale },
  ];
  const cast = { Party: [one(KNIGHT), one({ ...HEALER, salves })], Foes: [one(OGRE)] };
  return simulate(mode, situationFor(mode, cast, { sides }), runs);
}

test('a fight with a healer is lost as often as it should be', () => {
  const [without, withSalves] = [solve(0, 0), solve(2, 0)];
  expect(without.lost - withSalves.lost).toBeGreaterThan(0.1);
  const { bad, runs, combatants } = againstOgre(2, 'fearless');
  expectChance(bad, runs, withSalves.lost);
  expect(combatants[1].spent.get('salve') / runs).toSatisfy(
    (used: number) => used > 1 && used <= 2,
  );
});

test.each([
  ['steady', 3],
  ['shaky', 4],
] as const)('a foe whose morale is %s flees as often as it should', (morale, fleesAt) => {
  const exact = solve(0, fleesAt);
  expect(exact.lost).toBeLessThan(solve(0, 0).lost);
  const { bad, runs, combatants } = againstOgre(0, morale);
  expectChance(combatants[2].fled, runs, exact.ogreFled);
  expectChance(bad, runs, exact.lost);
});

test('a side that spends nothing fights as if it had nothing', () => {
  expect(againstOgre(2, 'fearless', 'thrifty', 100)).toEqual(
    againstOgre(0, 'fearless', 'spread', 100),
  );
});

test('a side that breaks easily flees unhurt once half of it is out', () => {
  const cast = { Party: [one({ bombs: 1, quick: 9 })], Foes: [one({ size: 2 }), one({ size: 9 })] };
  const sides = [
    { side: 'Party', tactics: 'focus', morale: 'fearless' as const },
    { side: 'Foes', tactics: 'spread', morale: 'shaky' as const },
  ];
  const { combatants } = simulate(mode, situationFor(mode, cast, { sides }), 1);
  expect(combatants).toMatchObject([{ down: 0 }, { dead: 1, fled: 0 }, { down: 0, fled: 1 }]);
});

const at = (feet: number) => ({ spot: { x: feet / 200, y: 0.5 } });
const onMap = (cast, walls = []) =>
  simulate(mode, situationFor(mode, cast, { map: { width: 200, height: 200, walls } }), 2);

test('on a map, a fighter walks up to a foe and around a wall, but not through one', () => {
  const cast = { Party: [one({ skill: 6, quick: 9 }, at(10))], Foes: [one({ size: 1 }, at(100))] };
  const wallUpTo = (y) => [{ from: { x: 52, y: 0 }, to: { x: 52, y } }];
  expect([...onMap(cast).lengths]).toEqual([[18, 2]]);
  const [[around]] = onMap(cast, wallUpTo(170)).lengths;
  expect(around).toSatisfy((seconds: number) => seconds > 24 && seconds < 60);
  expect(() => onMap(cast, wallUpTo(200))).toThrow('finds no way');
});

test('on a map, an area catches those who are in it, and is held back where friends would suffer more', () => {
  const bomber = one({ bombs: 1, quick: 9 }, at(10));
  const [near, next, far] = [60, 65, 150].map((feet) => one({ size: 2 }, at(feet)));
  const downs = ({ combatants }) => combatants.map(({ down }) => down);
  expect(downs(onMap({ Party: [bomber], Foes: [near, next, far] }))).toEqual([0, 2, 2, 0]);
  expect(downs(onMap({ Party: [bomber, next, next], Foes: [near] }))).toEqual([0, 0, 0, 0]);
});
