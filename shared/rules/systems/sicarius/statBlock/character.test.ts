import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { testWorld } from '#electron/features/world/testing.ts';
import { characterSheet } from '../sheets/character.ts';
import { characterBlocks } from './character.ts';

test.each([
  [undefined, ''],
  [12, 12],
])('a full sheet has one line for a fatigue of %s', (fatigue, shown) => {
  const sheet = characterSheet.parse({ stats: { EN: 50 }, fatigue });
  const context = { id: 1, charts: new Charts(), level: null, compact: false };
  const lines = characterBlocks(sheet, { ...context, entry: () => undefined, held: () => [] })
    .flatMap((section) => ('values' in section ? section.values : []))
    .filter(({ label }) => label === 'Fatigue');
  expect(lines.map(({ value }) => value)).toEqual([shown]);
});

test('a broken weapon stays broken when its row is renamed', () => {
  const { person, call } = testWorld();
  const id = person('Jak', {}, { gear: { weapon: 'Sword', broken: { weapon: 'Sword' } } });
  call('chart.renameRow', { chart: 'sicarius.weapons', row: 'Sword', name: 'Arming sword' });
  expect(JSON.stringify(call('statBlock.list', { id }))).toContain('Arming sword (broken)');
});
