import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice } from '#shared/rules/dice/random.ts';
import { findRule } from '#shared/rules/registry.ts';
import { calculate } from '#shared/rules/rule.ts';
import { QuietRoller, TableRoller } from '#shared/rules/world/roller.ts';
import { bandsOf } from './artifacts/harvest.ts';
import { giftChart } from './charts/elan.ts';
import { stepped } from './combat/social.ts';
import { chanceToReach, openRoll } from './dice.ts';
import { payKi, totalKi } from './people/sheele.ts';
import '#shared/rules/systems/testing.ts';

const calc = (name, given) => calculate(findRule(`anima.${name}`), given).values;

test.each([
  ['mecha.buildDc', { size: 'Big', level: 1, type: 'B' }, 'A biomech cannot be built.'],
  ['alchemy.convert', { pp: 10, fromLevel: 1, toLevel: 3 }, 'one level up or down'],
  [
    'tattoo.difficulty',
    { complexity: 'Masterwork', sleightOfHand: true },
    'cannot ink a masterwork',
  ],
  [
    'kiSheele.upkeep',
    { level: 9, accumulations: { STR: 1 } },
    'That costs 5, and there is only 1.',
  ],
  ['harvest.time', { size: 'Huge' }, 'Size must be one of: Miniscule'],
  [
    'artifact.capacity',
    { basePresence: 25, forgedQuality: 3 },
    'Forged quality goes in steps of 5.',
  ],
])('%s refuses %j', (name, given, message) => {
  expect(() => calc(name, given)).toThrow(message);
});

test('harvest bands never overlap or leave the d100, and a whole body has no gaps', async () => {
  const quarry = fc.record({ gnosis: fc.nat(60), creatureLevel: fc.nat(99), sizeSteps: fc.nat(3) });
  await fc.assert(
    fc.property(quarry, (given) => {
      const bands = bandsOf(given).filter((band) => band !== null);
      const faces = bands.flatMap(([low, high]) =>
        Array.from({ length: high - low + 1 }, (_, n) => low + n),
      );
      expect(new Set(faces).size).toBe(faces.length);
      expect(faces.every((face) => face >= 1 && face <= 100)).toBe(true);
      expect(faces.length === 100).toBe(given.gnosis >= 10 && given.sizeSteps === 0);
    }),
    { seed: 1 },
  );
});

test('paying Ki takes exactly the cost, and overdraws no pool', async () => {
  const pool = fc.nat(20);
  const pools = fc.record({ STR: pool, AGI: pool, DEX: pool, CON: pool, POW: pool, WP: pool });
  await fc.assert(
    fc.property(pools, fc.nat(120), (ki, wanted) => {
      const cost = Math.min(wanted, totalKi(ki));
      const left = payKi(ki, cost);
      expect(totalKi(left)).toBe(totalKi(ki) - cost);
      expect(Math.min(...Object.values(left))).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1 },
  );
});

test('the chance shown is the chance that the open roll has', () => {
  expect(openRoll(new TableRoller([90, 90]), 'Roll')).toBe(180);
  const dice = new QuietRoller(new Dice(1));
  const rolls = Array.from({ length: 40_000 }, () => openRoll(dice, 'Roll'));
  for (const needed of [1, 40, 90, 95, 150, 220])
    expect(rolls.filter((roll) => roll >= needed).length / rolls.length).toBeCloseTo(
      chanceToReach(needed),
      2,
    );
});

test('a step of mood never moves a mind backwards', () => {
  expect([stepped(100, -1), stepped(60, -2), stepped(-90, -1), stepped(0, 1)]).toEqual([
    50, 0, -90, 11,
  ]);
});

test('the catalogue has 224 gifts, and each gift that one needs is in it', () => {
  const needed = [...giftChart.rows.values()].flatMap((cells) =>
    String(cells[3].value).split(' or '),
  );
  expect(giftChart.rows.size).toBe(224);
  expect(needed.filter((name) => name && !giftChart.rows.has(name))).toEqual([]);
});
