import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { characterSheet } from '../sheets/character.ts';
import {
  hungSpellRank,
  makerFrom,
  maxCharges,
  totalPow,
  triggerWidth,
  webCosts,
  webWarnings,
} from './forge.ts';
import { itemSheet } from '../sheets/item.ts';

const charts = new Charts();
const effects = (...ids) => Object.fromEntries(ids.map((id) => [id, true]));
const webOf = (design) => itemSheet.parse({ webs: { a: { name: 'Spell', ...design } } }).webs.a;
const fireBolt = {
  effects: effects('Omnis Vis: Summon', 'Omnis Vis: Shape'),
  range: 'SP in feet',
  multiplier: 5,
};

test.each([
  [
    'the Belt of Haste',
    {
      effects: effects('Tempus: Haste'),
      multiplier: 2,
      duration: '1 hour',
      source: 'regenerating',
      usesPerDay: 3,
    },
    45_300,
    3,
  ],
  [
    'the Globe of Far Being',
    {
      effects: effects('Exemplaris: Perception', 'Materia: Alter'),
      range: '100 miles',
      area: '20 feet',
      duration: 'Permanent',
      trigger: 'combination',
      source: 'drain',
    },
    141_960,
    undefined,
  ],
  ['the hung Fire Bolt', { ...fireBolt, type: 'personal' }, 2205, 1],
  ['a widened area Web', { ...fireBolt, type: 'area', extraFeet: 7 }, 3033, 1],
  ['a spell in a Multi-Web', { ...fireBolt, type: 'multi' }, 1260, undefined],
])('%s costs what the book says', (_, design, pow, charges) => {
  expect(webCosts(webOf(design), charts).pow.value).toBe(pow);
  expect(maxCharges(webOf(design), new Charts())).toBe(charges);
});

test('an edited chart cell changes the cost and is no longer marked as the book’s', () => {
  const edited = new Charts([
    { chart: 'sicarius.range', row: 'SP in feet', column: 'Factor', value: 4 },
  ]);
  expect(webCosts(webOf(fireBolt), charts).SDM.terms[0]).toMatchObject({ value: 3, house: false });
  expect(webCosts(webOf(fireBolt), edited).SDM.terms[0]).toMatchObject({ value: 4, house: true });
});

test('HSR is the mean of the maker’s ranks over the distinct components, unless typed in', () => {
  const sheet = characterSheet.parse({
    stats: { IN: 88, RE: 79, SP: 91 },
    skills: { 'Omnis Vis': { bought: 62 }, Materia: { bought: 21 } },
  });
  const maker = makerFrom(7, 'Ysolde', sheet, charts);
  const web = webOf({
    effects: { ...fireBolt.effects, 'Materia: Alter': true },
    maker,
    type: 'area',
    extraFeet: 9,
  });
  expect(hungSpellRank(web).value).toBe(85);
  expect(hungSpellRank({ ...web, HSR: 80 })).toMatchObject({ value: 80, computed: 85 });
  expect(triggerWidth(web).value).toBe(100);
  expect(webWarnings({ ...web, type: 'personal' }, { webs: {} }, charts, 8)).toEqual([
    'Materia: Alter needs level 25; Ysolde has 21.',
    'Only Ysolde can use this personal Web, and does not hold it.',
  ]);
});

test('a Multi-Web costs its matrix, bank and spells, and warns when it is too small', () => {
  const spell = { name: 'Bolt', ...fireBolt, type: 'multi' };
  const sheet = itemSheet.parse({
    multi: { slots: 1, bank: 600 },
    webs: { a: spell, b: { ...spell, order: 1 } },
  });
  expect(totalPow(sheet, charts).value).toBe(100 + 12_000 + 2 * 1260);
  expect(webWarnings(sheet.webs.b, sheet, charts)).toEqual([
    'The Multi-Web has only 1 slot.',
    'A casting draws 630 POW; the bank holds 600.',
  ]);
});
