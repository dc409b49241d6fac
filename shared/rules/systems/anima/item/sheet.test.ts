import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { itemSheetType } from './index.ts';

const charts = new Charts();
const audit = (type, data) =>
  type.audit.check(type.schema.parse(data), charts).map(({ text }) => text);
const figure = (type, data, key) =>
  type.figures(type.schema.parse(data), { charts, level: null })[key].value;

test('a blank sheet passes the audit', () => {
  expect(audit(itemSheetType, { artifact: {}, forging: {}, exo: {}, mecha: {} })).toEqual([]);
});

test('a design adds no Presence until it is made, and an overfull one is flagged', () => {
  const artifact = { fromScratch: true, powers: { a: { name: 'Great', pp: 200, level: 4 } } };
  expect(figure(itemSheetType, { artifact }, 'presence')).toBe(25);
  expect(figure(itemSheetType, { artifact: { ...artifact, made: true } }, 'presence')).toBe(155);
  expect(audit(itemSheetType, { artifact })).toEqual([
    'The powers need Presence 80, and it holds 75.',
  ]);
});

test('a printed item lists its powers, and keeps its demon from the players', () => {
  const artifact = { made: true, powers: { a: { name: 'Ward', pp: 40, level: 2, zeon: true } } };
  const sheet = itemSheetType.schema.parse({ artifact, demonic: {} });
  const context = { charts, level: null, compact: false, entry: () => undefined, held: () => [] };
  expect(itemSheetType.statBlock(sheet, context)).toMatchObject([
    { title: 'Object' },
    { title: 'Occult artifact of rank 1', rows: [['Ward (Diminishing)', 2, 40]] },
    { title: 'Demon', secret: true },
  ]);
});
