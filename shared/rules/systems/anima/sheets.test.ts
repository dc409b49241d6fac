import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { characterSheetType } from './character/index.ts';
import { characterSheet } from './character/sheet.ts';
import { giftsHeld } from './character/traits.ts';
import { itemSheetType } from './item/index.ts';
import { factionSheet, tierReached } from './faction/organisations.ts';

const charts = new Charts();
const audit = (type, data) =>
  type.audit.check(type.schema.parse(data), charts).map(({ text }) => text);
const figure = (type, data, key) =>
  type.figures(type.schema.parse(data), { charts, level: null })[key].value;

test('blank sheets pass the audit', () => {
  expect(audit(characterSheetType, {})).toEqual([]);
  expect(audit(itemSheetType, { artifact: {}, forging: {}, exo: {}, mecha: {} })).toEqual([]);
});

test('knowledge is cheaper by boons, discounts and native tongues, and the audit counts them', () => {
  const sheet = {
    skills: { Memorize: 80 },
    knowledge: {
      a: { name: 'Surgery', field: 'Medicine', score: 300, boons: 1 },
      b: { name: 'Latin', field: 'Languages', score: 210, native: true },
    },
    discounts: { a: { field: 'Medicine', band: 3 }, b: { field: 'Medicine', band: 3 } },
  };
  expect(figure(characterSheetType, sheet, 'kpSpent')).toBe(200 + 100 + 30);
  expect(audit(characterSheetType, sheet)).toEqual([
    'Memorize gives 2 boons, and the sheet uses 3.',
  ]);
});

test('a god’s gifts need Elan and their forerunners, and a faith grants its own', () => {
  const elan = { a: { patron: 'Shala', score: 15 }, b: { patron: 'Arium', score: 29 } };
  const sheet = { elan, gifts: { a: { name: 'Binding Oaths' }, b: { name: 'Iron Will' } } };
  expect(audit(characterSheetType, sheet)).toEqual([
    'Binding Oaths needs Elan 60 with Shala.',
    'Binding Oaths needs Strong Oaths.',
  ]);
  const parsed = characterSheet.parse(sheet);
  expect(giftsHeld(parsed, parsed.elan.b, charts)).toEqual([
    'Knowledge of the Nexus',
    'Gatekeeper',
  ]);
});

test('a balancing penalty is owed for attribute bonuses, and refunds nothing', () => {
  const powers = {
    a: { name: 'STR +3', kind: 'Attribute bonus', dp: 160 },
    b: { name: 'Terror of fire', kind: 'Balancing penalty', dp: -60 },
  };
  expect(figure(characterSheetType, { race: { powers } }, 'la')).toBe(2);
  expect(audit(characterSheetType, { race: { powers } })).toEqual([
    'Attribute bonuses call for 80 DP of balancing penalties, not 60.',
  ]);
});

test('a design adds no Presence until it is made, and an overfull one is flagged', () => {
  const artifact = { fromScratch: true, powers: { a: { name: 'Great', pp: 200, level: 4 } } };
  expect(figure(itemSheetType, { artifact }, 'presence')).toBe(25);
  expect(figure(itemSheetType, { artifact: { ...artifact, made: true } }, 'presence')).toBe(155);
  expect(audit(itemSheetType, { artifact })).toEqual([
    'The powers need Presence 80, and it holds 75.',
  ]);
});

test('a tier asks for its own skills and those of the tiers before it', () => {
  const faction = factionSheet.parse({
    Initiate: { requires: 'Animals or herbal lore 20; Memorize 5 or Notice 15' },
    Journeyman: { requires: 'Medicine 60' },
  });
  const standing = (skills, score) =>
    tierReached(
      faction,
      characterSheet.parse({ skills, otherSkills: { a: { name: 'Herbal Lore', score } } }),
    );
  expect(standing({ Memorize: 5, Medicine: 60 }, 19)).toEqual({
    next: 'Initiate',
    lacks: ['Animals or herbal lore 20'],
  });
  expect(standing({ Memorize: 5 }, 20)).toEqual({
    qualifies: 'Initiate',
    next: 'Journeyman',
    lacks: ['Medicine 60'],
  });
  expect(standing({ Memorize: 5, Medicine: 60 }, 20).qualifies).toBe('Big Cheese');
  expect(() => factionSheet.parse({ Gendo: { requires: 'Be nice' } })).toThrow(
    'a skill and a number',
  );
});

test('a printed item lists its powers, and keeps its demon from the players', () => {
  const artifact = { made: true, powers: { a: { name: 'Ward', pp: 40, level: 2, zeon: true } } };
  const sheet = itemSheetType.schema.parse({ artifact, demonic: {} });
  const context = { charts, level: null, compact: false, entry: () => undefined, held: () => [] };
  expect(itemSheetType.print.blocks(sheet, context)).toMatchObject([
    { title: 'Object' },
    { title: 'Occult artifact of rank 1', rows: [['Ward (Diminishing)', 2, 40]] },
    { title: 'Demon', secret: true },
  ]);
});
