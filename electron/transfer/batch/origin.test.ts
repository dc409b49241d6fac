import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, transferring } from '../testing.ts';

const update = { existing: 'update' };

test.each([
  ['one note', {}, {}],
  ['other notes beside it', { 'A.md': 'Ash' }, { 'B.md': 'Birch' }],
  [
    'a template in common',
    { 'T.md': 'Name:', 'A.md': 'Ash' },
    { 'T.md': 'Name:', 'B.md': 'Birch' },
  ],
])('two vaults whose folders share a name are two sources, with %s', async (_, first, second) => {
  const { load, contents } = transferring();
  const one = folderOf({ ...first, 'Index.md': 'The index of Vael' }, 'World');
  const two = folderOf({ ...second, 'Index.md': 'The index of Tessaly' }, 'World');
  const indexes = () =>
    contents()
      .bodies.map(({ text }) => text)
      .filter((text) => /index/.test(text));
  await load(one);
  expect((await load(two, update)).warnings.join()).toMatch(/counts as another source/);
  writeFileSync(join(two, 'Index.md'), 'A new index');
  await load(two, update);
  await load(one, update);
  expect(indexes().sort()).toEqual(['A new index', 'The index of Vael']);
});

test('a vault is known in another place by its text, or because the user says so', async () => {
  const { load, look, find } = transferring();
  await load(folderOf({ 'Ann.md': 'She knows [[Bob]] well. Tall.' }));
  await load(folderOf({ 'Ann.md': 'She knows [[Bob]] well. Short.' }), update);
  const rewritten = folderOf({ 'Ann.md': 'Dead.' });
  expect((await look(rewritten)).earlier).toEqual({ name: 'Source', same: false });
  expect(await load(rewritten, { ...update, sameSource: true })).toMatchObject({ updated: 1 });
  expect(find('Ann').body).toBe('Dead.');
});

test.each([
  ['recorded', ''],
  ['made before choices were recorded', 'DELETE FROM import_sources'],
])('the kinds chosen for a vault hold when it comes again: %s', async (_, forget) => {
  const { load, find, withDatabase } = transferring();
  await load(folderOf({ 'Cast/Ann.md': 'Tall.', 'Cast/Bo.md': 'Short.' }), { mapping: ['pc'] });
  withDatabase((database) => database.exec(forget));
  const later = folderOf({
    'Ash.md': '',
    'Cast/Ann.md': 'Tall.',
    'Cast/Bo.md': 'Grown.',
    'Cast/Cy.md': '',
  });
  expect(await load(later, update)).toMatchObject({ created: { note: 1, pc: 1 }, updated: 1 });
  expect(find('Bo')).toMatchObject({ kind: 'pc', body: 'Grown.' });
});

test('an export is known under any name, and says that it has settings to take', async () => {
  const [original, other] = [transferring(), transferring()];
  original.add('npc', 'Ann');
  other.add('npc', 'Bo');
  const out = await original.save('json');
  const renamed = out.replace(/\.json$/, '');
  renameSync(out, renamed);
  expect(await other.look(renamed)).toMatchObject({
    hasSettings: true,
    report: { created: { npc: 1 } },
  });
});

test('notes and Foundry files that lie together both arrive', async () => {
  const { load } = transferring();
  const journal = { name: 'Log', pages: [] };
  const files = { 'NPCs/Ann.md': 'Tall.', 'fvtt-JournalEntry-log.json': journal };
  expect(await load(files)).toMatchObject({ created: { npc: 1, note: 1 }, warnings: [] });
  expect((await load(files)).created).toEqual({});
});

test('the encoding named for a source holds until the file is saved as UTF-8', async () => {
  const { load, find } = transferring();
  const saved = (notes, encoding) => ({
    'a.csv': Buffer.from(`Name,Notes\nSøren,${notes}`, encoding),
  });
  await load(saved('', 'latin1'), { encoding: 'windows-1252' });
  await load(saved('Café', 'latin1'), update);
  expect(find('soren').body).toBe('Café');
  await load(saved('Thé', 'utf8'), update);
  expect(find('soren').body).toBe('Thé');
});

test('a campaign restored from its export remembers the choices too', async () => {
  const [original, restored] = [transferring(), transferring()];
  const roster = { 'a.csv': 'Who,Town\nAnn,Inn' };
  await original.load(roster, { mapping: ['Name', 'Place'] });
  await restored.load(await original.save('json'));
  expect(await restored.look(roster)).toMatchObject({ problems: [], known: 1, changes: false });
});
