import { expect, test } from 'vitest';
import { expectChance, simulate, situationFor } from '#shared/rules/encounter/testing.ts';
import { compileSystem } from '../compile.ts';
import { parseDefinition } from '../definition.ts';
import { STARTERS } from '../starters/index.ts';
import { systemOf } from '../testing.ts';

function fight(definition, [hero, foe]: object[], runs: number) {
  const [mode] = compileSystem(definition).encounterModes;
  return simulate(
    mode,
    situationFor(mode, { Party: [{ sheet: hero }], Foes: [{ sheet: foe }] }),
    runs,
  );
}

/** A d6 at or under the skill does 1d2, and whoever is wounded has one less skill. */
const duel = systemOf(
  { skill: 3, size: 3, hp: { type: 'pool', maximum: 'size' }, aim: 'skill - if(hp < size, 1, 0)' },
  {
    rolls: [
      {
        id: 'stab',
        label: 'Stab',
        target: 'hero',
        dice: '1d6',
        outcomes: [
          {
            label: 'Hit',
            when: 'roll <= aim',
            effects: [{ type: 'lose', on: 'target', pool: 'hp', amount: '1d2' }],
          },
        ],
      },
    ],
    fight: { life: 'hp', initiative: '1d4', actions: [{ roll: 'stab' }] },
  },
);

test('a duel that is small enough to solve is won as often as it should be', () => {
  const [hero, foe] = [
    { skill: 4, size: 3 },
    { skill: 3, size: 4 },
  ];
  /** The hero's chance at these hit points, if the hero or the foe strikes next. */
  function chances(mine: number, theirs: number): [number, number] {
    if (mine <= 0 || theirs <= 0) return mine > 0 ? [1, 1] : [0, 0];
    const p = (hero.skill - Number(mine < hero.size)) / 6;
    const q = (foe.skill - Number(theirs < foe.size)) / 6;
    const hit = (chances(mine, theirs - 1)[1] + chances(mine, theirs - 2)[1]) / 2;
    const hurt = (chances(mine - 1, theirs)[0] + chances(mine - 2, theirs)[0]) / 2;
    const first = (p * hit + (1 - p) * q * hurt) / (1 - (1 - p) * (1 - q));
    return [first, q * hurt + (1 - q) * first];
  }
  const [first, second] = chances(hero.size, foe.size);
  // A tie goes to whoever was added first.
  const exact = (10 * first + 6 * second) / 16;

  const { sides, runs } = fight(duel, [{ values: hero }, { values: foe }], 10_000);
  expectChance(sides[0].wins, runs, exact);
  expect(sides[0].wins + sides[1].wins).toBe(runs);
});

test('a fight in which no one can be hurt ends with no winner', () => {
  const { sides } = fight(duel, [{ values: { skill: 0 } }, { values: { skill: 0 } }], 3);
  expect(sides.map(({ wins }) => wins)).toEqual([0, 0]);
});

test.each([
  ['d20', 'attacks'],
  ['percentile', 'weapons'],
  ['pool', 'skills'],
])('in the %s system, the one who is armed always beats the one who is not', (id, list) => {
  const armed = { lists: { [list]: { a: { name: 'Club', learned: 60, rank: 4 } } } };
  const { sides, runs } = fight(parseDefinition(STARTERS[id]), [armed, {}], 50);
  expect(sides[0].wins).toBe(runs);
});
