import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice } from '../dice/random.ts';
import { findRule } from '../registry.ts';
import { calculate } from '../rule.ts';
import { QuietRoller, TableRoller } from '../world/roller.ts';
import { bandsOf } from './artifacts/harvest.ts';
import { giftChart } from './charts/elan.ts';
import { stepped } from './combat/social.ts';
import { chanceToReach, openRoll } from './dice.ts';
import { payKi, totalKi } from './people/sheele.ts';

const calc = (name, given) => calculate(findRule(`anima.${name}`), given).values;
const powers = (...pairs) => pairs.map(([pp, level]) => ({ pp, level }));

const examples = readFileSync(new URL('examples.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(examples)('$rule, line $line', ({ rule, given, expect: expected }) => {
  const { values, steps } = calculate(findRule(rule), given);
  expect(values).toMatchObject(expected);
  expect(
    steps.filter(({ formula, section, terms }) => !formula || !section || terms.length === 0),
  ).toEqual([]);
});

test.each([
  ['artifact.rank', { powers: powers([154, 1]) }, { rank: '1' }],
  ['artifact.rank', { powers: powers([150, 2], [50, 2], [5, 4]) }, { pp: 440, rank: '2+' }],
  [
    'artifact.difficulty',
    { method: 'occult', level: 2, furtherPowers: powers([80, 2]) },
    { dc: 150 },
  ],
  [
    'artifact.difficulty',
    { method: 'runes', level: 3, furtherPowers: powers([41, 2], [10, 1]) },
    { dc: 274 },
  ],
  [
    'artifact.difficulty',
    { method: 'alchemy', level: 4, furtherPowers: powers([1, 1], [1, 1], [1, 1], [1, 1]) },
    { dc: 480 },
  ],
  ['artifact.difficulty', { method: 'animism', level: 1, hostility: 40 }, { dc: 50 }],
  ['artifact.zeonCost', { pp: 20, level: 1, ma: 15 }, { total: 20, turns: 2 }],
  ['artifact.price', { pp: 30, level: 2 }, { price: '30 silver' }],
  ['animism.difficulty', { level: 2, presence: 65, wanted: 22 }, { baseYield: 32, dc: 135 }],
  [
    'runes.recognise',
    { rank: 3, plus: true, sizeStepsBelowSword: 5 },
    { noticeDc: 180, readDc: 150 },
  ],
  ['tattoo.difficulty', { complexity: 'Complex', sleightOfHand: true }, { dc: 120 }],
  [
    'harvest.split',
    { size: 'Big', splits: [{ Medium: 3 }, { Giant: 1 }] },
    { legal: [false, false] },
  ],
  [
    'harvest.bands',
    { gnosis: 25, sizeSteps: 1, widths: [55, 20, 15, 9, 1] },
    { bands: [[1, 53], [56, 73], [76, 88], [91, 97], null] },
  ],
  ['harvest.bands', { gnosis: 5 }, { bands: [[100, 100], null, null, null, null] }],
  ['forge.prepare', { dc: 20, skill: 400, roll: 50, materialModifier: 10 }, { bonus: 50 }],
  ['forge.craft', { dc: 120, skill: 135, roll: 0, rungsShort: 1 }, { quality: -5 }],
  ['forge.craft', { dc: 120, skill: 440, roll: 0, topQuality: 10 }, { quality: 10 }],
  ['demonic.growth', { soulDp: 199, startingWp: 6 }, { level: 0, wp: 6 }],
  ['demonic.growth', { soulDp: 400, startingWp: 6 }, { level: 3, wp: 10, gnosis: 15, quality: 5 }],
  ['demonic.growth', { soulDp: 1900, startingWp: 10 }, { level: 18, wp: 20, gnosis: 35, dp: 1980 }],
  ['demonic.kill', { itemLevel: 5, victimLevel: 3 }, { dp: 3 }],
  ['demonic.kill', { itemLevel: 9, victimLevel: 0, gnosis: 35 }, { dp: 10 }],
  ['demonic.struggle', { wielder: 10, item: 14 }, { outcome: 'Unconscious', hours: 4 }],
  ['exo.cost', { fusion: 'Arcane', perks: 2, fusedSets: 1 }, { sacrifice: 50, ki: 10 }],
  ['mecha.potential', { design: 250, topQuality: 15, memorize: 50 }, { level: 7 }],
  [
    'mecha.nature',
    { level: 10, type: 'K', INT: 5, PER: 4, WP: 4, POW: 4 },
    { gnosis: 25, ownShare: 25 },
  ],
  ['monster.levelAdjustment', { dp: 250, gnosis: 25 }, { la: 5 }],
  ['monster.levelAdjustment', { dp: 20, gnosis: 15, origin: 'Converted monster' }, { la: 2 }],
  ['sheele.cost', { baseZeon: 50, forAnother: true }, { zeon: 250, leastShare: 63 }],
  ['sheele.type', { roll: 86 }, { type: 'Destruction' }],
  ['sheele.type', { roll: 100, seal: 'Fire' }, { type: 'Creation' }],
  ['knowledge.cost', { score: 450, free: 100 }, { kp: 1150 }],
  ['languages.study', { intelligence: 4, mixed: true }, { months: 12 }],
  ['languages.study', { intelligence: 13, teacher: 9 }, { months: 1 }],
  ['languages.pool', { intMod: 15, level: 4 }, { points: 310 }],
  ['medicine.healing', { results: [240], inCombat: true, untreated: true }, { healPct: 20 }],
  ['medicine.slowSurgery', { normal: '1 hour', taken: '5 minutes', master: true }, { bonus: -50 }],
  ['combat.tactics', { result: 280 }, { freeChanges: 'Unlimited', bonus: 20, allies: 'All' }],
  [
    'social.damage',
    { weapon: 'Pathos', defence: 'Etiquette', percent: 60 },
    { personal: 63, audience: 21 },
  ],
  ['social.mood', { current: -10, full: 100 }, { mood: 'Neutral' }],
  ['organisation.leave', { tier: 'Gendo' }, { enemy: 2 }],
])('%s of %j', (name, given, expected) => {
  expect(calc(name, given)).toMatchObject(expected);
});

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
