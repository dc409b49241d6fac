import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { characterSheetType } from './index.ts';
import { characterSheet } from './sheet.ts';
import { giftsHeld } from './traits.ts';

const charts = new Charts();
const audit = (type, data) =>
  type.audit.check(type.schema.parse(data), charts).map(({ text }) => text);
const figure = (type, data, key) =>
  type.figures(type.schema.parse(data), { charts, level: null })[key].value;

test('a blank sheet passes the audit', () => {
  expect(audit(characterSheetType, {})).toEqual([]);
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
