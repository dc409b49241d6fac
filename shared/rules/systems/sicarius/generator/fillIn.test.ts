import { isPlainObject } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { leafPaths, valueAt } from '#shared/model/patch.ts';
import { Charts } from '#shared/rules/chart.ts';
import { capWarnings } from '../character/caps.ts';
import { weaponChart } from '../charts/armoury.ts';
import { backgroundChart, speciesChart } from '../charts/characters.ts';
import { BOOK_SKILLS } from '../charts/skills.ts';
import { STATS } from '../charts/stats.ts';
import { characterSheet } from '../sheets/character.ts';
import { fillIn, hasBlanks } from './fillIn.ts';

const charts = new Charts();
const some = (keys, value, maxKeys) =>
  fc.dictionary(fc.constantFrom(...keys), value, { maxKeys, noNullPrototype: true });
const partly = (parts) => fc.record(parts, { requiredKeys: [], noNullPrototype: true });
const level = (max) => fc.integer({ min: 1, max });

test('whatever was typed is kept, and no blank is left', async () => {
  const typedSheet = partly({
    species: fc.constantFrom('Newt', ...speciesChart.rows.keys()),
    background: fc.constantFrom('Baker', ...backgroundChart.rows.keys()),
    startingAge: level(200),
    powRoll: level(100),
    stats: some(STATS, level(300), 11),
    statGains: some(STATS, level(10), 2),
    skills: some([...BOOK_SKILLS, 'Baking'], partly({ bought: level(150), gained: level(9) }), 8),
    combatOrder: fc.constant(['THR', 'MIS', 'MEL']),
    gear: partly({
      weapon: fc.constantFrom(...weaponChart.rows.keys()),
      shield: fc.constant('Lid'),
    }),
    spells: fc.constant({ 7: { shelved: true } }),
    unknown: fc.constant('kept'),
  });
  await fc.assert(
    fc.property(fc.nat(), typedSheet, (seed, typed) => {
      const { sheet, spells } = fillIn(seed, { charts }, characterSheet.parse(typed));
      const values = leafPaths(typed).filter((path) => !isPlainObject(valueAt(typed, path)));
      for (const path of values) expect(valueAt(sheet, path)).toEqual(valueAt(typed, path));
      expect('spells' in typed ? spells : []).toEqual([]);
      expect(hasBlanks(characterSheet.parse(sheet), charts)).toBe(false);
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('a legal start is filled in to a legal whole', async () => {
  const skills = BOOK_SKILLS.filter((skill) => skill !== 'Engineering');
  const typedSheet = partly({
    background: fc.constantFrom(...backgroundChart.rows.keys()),
    stats: some(['MI', 'AG', 'SP'], level(100), 3),
    skills: some(skills, fc.record({ bought: level(70) }), 3),
  });
  await fc.assert(
    fc.property(fc.nat(), typedSheet, (seed, typed) => {
      const { sheet } = fillIn(seed, { charts }, characterSheet.parse(typed));
      expect(capWarnings(sheet, charts)).toEqual([]);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test('the typed skills choose the trade, the weapon and the spells', () => {
  const filled = (skills) => fillIn(1, { charts }, characterSheet.parse({ skills }));
  const thief = filled({ 'Lock Picking': { bought: 70 }, 'Sleight of Hand': { bought: 50 } });
  expect(thief.sheet.background).toBe('Thief');
  expect(filled({ Fence: { bought: 99 } }).sheet.gear?.weapon).toBe('Rapier');
  expect(filled({ Tempus: { bought: 60 } }).spells).not.toEqual([]);
});
