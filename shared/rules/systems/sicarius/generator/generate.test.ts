import { meanBy } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { capWarnings } from '../character/caps.ts';
import { Character } from '../character/character.ts';
import { Profile } from '../fighting/profile.ts';
import { pointBudget, PointBuy } from '../character/points.ts';
import { characterSheet } from '../sheets/character.ts';
import { backgroundChart, speciesChart } from '../charts/characters.ts';
import { COMPETENCE, generateNpcs, generatorOptions, PARTS } from './generate.ts';
import { rollStats } from './stats.ts';

const charts = new Charts();
const generate = ({ techLevel, ...options }, locks?) =>
  generateNpcs(
    generatorOptions.parse({
      count: 5,
      seed: 1,
      youngest: 18,
      oldest: 60,
      competence: 'Capable',
      ...options,
    }),
    { charts, realm: { techLevel } },
    locks,
  );

test('every NPC is legal, whatever is asked for and whatever is locked', async () => {
  const options = fc.record({
    seed: fc.nat(1_000_000),
    species: fc.constantFrom(undefined, ...speciesChart.rows.keys()),
    background: fc.constantFrom(undefined, ...backgroundChart.rows.keys()),
    competence: fc.constantFrom(...Object.keys(COMPETENCE)),
    techLevel: fc.nat(100),
    youngest: fc.constant(10),
    oldest: fc.integer({ min: 10, max: 120 }),
  });
  await fc.assert(
    fc.property(options, options, fc.subarray([...PARTS]), (first, second, parts) => {
      const before = generate(first);
      const after = generate(second, new Map(before.map((npc, index) => [index, { npc, parts }])));
      for (const { sheet } of [...before, ...after])
        expect(capWarnings(characterSheet.parse(sheet), charts)).toEqual([]);
    }),
    { seed: 5, numRuns: 100 },
  );
});

test('a seed gives the same NPCs again, and 500 have 500 names', () => {
  const crowd = generate({ count: 500 });
  expect(generate({ count: 500 })).toEqual(crowd);
  expect(generate({ seed: 2 })[0]).not.toEqual(crowd[0]);
  expect(new Set(crowd.map(({ name }) => name)).size).toBe(500);
});

test('locked parts stay and the rest is rolled again', () => {
  const [one, two] = generate({});
  const rolled = generate(
    { seed: 2 },
    new Map([
      [0, { npc: one, parts: [...PARTS] }],
      [1, { npc: two, parts: ['stats'] }],
    ]),
  );
  expect(rolled[0]).toEqual(one);
  expect(rolled[1].sheet.stats).toEqual(two.sheet.stats);
  expect(rolled[1].name).not.toBe(two.name);
});

test('a background shows in the stats and skills, and the points are spent', () => {
  const sorcerers = generate({
    count: 100,
    background: 'Sorcerer',
    species: 'Human',
    youngest: 25,
    oldest: 25,
  }).map(({ sheet }) => sheet);
  expect(meanBy(sorcerers, ({ stats }) => stats.IN - stats.MI)).toBeGreaterThan(20);
  for (const sheet of sorcerers) {
    expect(sheet.skills.Web.bought).toBeGreaterThan(sheet.skills.Swim?.bought ?? 0);
    expect(pointBudget(sheet).value - PointBuy.of(sheet, charts).spent().value).toBeLessThan(10);
  }
});

test('a species rolls its own dice, to the nearest, and stops at its highest value', () => {
  const edit = (column, value) => ({ chart: speciesChart.id, row: 'Human', column, value });
  const own = new Charts([
    edit('MI dice', '3d100/3 + 50'),
    edit('EN dice', '2.5'),
    edit('MI', 120),
  ]);
  const dice = new Dice(3);
  const rolled = Array.from({ length: 2000 }, () => rollStats(dice, own, 'Human'));
  const might = rolled.map(({ MI }) => MI);
  expect(Math.min(...might)).toBeGreaterThan(50);
  expect(Math.max(...might)).toBe(120);
  expect(new Set(rolled.map(({ EN }) => EN))).toEqual(new Set([3]));
  expect(Math.abs(meanBy(rolled, ({ AG }) => AG) - 50.5)).toBeLessThan(1);
});

test('a creature has its inborn skills and no background, and is never drawn by chance', () => {
  const [first, second] = generate({ species: 'Wolf', background: 'Knight' });
  expect([first.name, second.name]).toEqual(['Wolf 1', 'Wolf 2']);
  expect(first.sheet.background).toBeUndefined();
  expect(first.sheet.skills.Bite).toEqual({ gained: 50, natural: true });
  expect(new Set(generate({ count: 200 }).map(({ sheet }) => sheet.species))).toEqual(
    new Set(['Human', 'Cairnfolk', 'Fenling', 'Veilborn']),
  );
});

test('everyone carries what they can wield, and a fight takes it up', () => {
  const worn = new Set();
  for (const techLevel of [5, 30, 60]) {
    for (const { sheet } of generate({ count: 200, techLevel })) {
      const { loadout, attacks } = new Profile(new Character(sheet, charts), [], charts);
      expect(loadout.warnings).toEqual([]);
      expect(loadout.weapon.row).toBe(sheet.gear?.weapon);
      for (const { weapon, chance } of attacks) {
        expect(weapon.TL).toBeLessThanOrEqual(techLevel);
        expect(chance.chance('').terms.map(({ label }) => label)).not.toContain(
          'Too heavy for their Might',
        );
      }
      const needed = [loadout.ranged?.skill, loadout.shield && 'Block'];
      expect(needed.filter((skill) => skill && !sheet.skills[skill])).toEqual([]);
      worn.add(`${loadout.armour?.row} at ${techLevel}`);
    }
  }
  const eras = ['Plate at 5', 'Plate at 30', 'Plate at 60', 'Ballistic vest at 60'];
  expect(eras.filter((era) => worn.has(era))).toEqual(['Plate at 30', 'Ballistic vest at 60']);
});
