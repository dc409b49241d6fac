import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '#electron/testing.ts';
import { filesIn, folderOf, picture, transferring, zipOf } from '../testing.ts';
import { readLevelDb } from './leveldb.ts';

const [LORE, PAGE, CAVE, OUTER, INNER] = ['L', 'P', 'C', 'O', 'I'].map((letter) =>
  letter.repeat(16),
);

/** The files that LevelDB itself makes of these batches. All but the last end up in tables. */
async function levelFiles(batches, prefix = '') {
  const folder = scratchFolder();
  const db = new ClassicLevel(folder);
  for (const batch of batches) {
    await db.open();
    if (batch === batches.at(-1)) await db.compactRange('!', 'b');
    await db.batch(
      batch.map(([key, value]) => (value ? { type: 'put', key, value } : { type: 'del', key })),
    );
    await db.close();
  }
  return Object.fromEntries(
    readdirSync(folder).map((name) => [prefix + name, readFileSync(join(folder, name))]),
  );
}

const packOf = (documents, prefix) =>
  levelFiles(
    [Object.entries(documents).map(([key, json]) => [key, JSON.stringify(json)]), []],
    prefix,
  );

const page = { _id: PAGE, name: 'Well', text: { content: '<p>CANARY</p>' } };
const lore = { _id: LORE, name: 'Lore', folder: INNER, ownership: { default: 2 }, pages: [page] };
const folders = [
  { _id: OUTER, name: 'Act 1/2', type: 'JournalEntry', sorting: 'a' },
  { _id: INNER, name: 'Caves', type: 'JournalEntry', folder: OUTER },
];
const cave = {
  _id: CAVE,
  name: 'Cave',
  width: 1000,
  height: 500,
  padding: 0.25,
  grid: { type: 1, size: 100, distance: 5, units: 'ft' },
  background: { src: 'modules/deep/maps/cave.gif' },
  // The picture starts at 300, 200. The first wall reaches past its edge, and the last is a window.
  walls: [
    { c: [0, 450, 800, 450], sight: 20 },
    { c: [800, 450, 900, 450], door: 2, ds: 1 },
    { c: [900, 450, 1000, 450], sight: 0 },
  ],
  notes: [{ x: '800', y: 325, entryId: LORE, pageId: PAGE }],
};
const moduleFiles = async () => ({
  'module.json': {
    title: 'The Deep',
    packs: [{ name: 'lore', label: 'Tales', path: 'packs/lore' }],
  },
  'docs/Install.md': 'Install it.',
  ...(await packOf(
    {
      [`!journal!${LORE}`]: { ...lore, pages: [PAGE] },
      [`!journal.pages!${LORE}.${PAGE}`]: page,
      [`!folders!${OUTER}`]: folders[0],
      [`!folders!${INNER}`]: folders[1],
    },
    'packs/lore/',
  )),
});
const folderNames = ({ contents }) => contents().folders.map(({ name }) => name);

test('a LevelDB folder reads as it was last written', async () => {
  const value = fc
    .tuple(fc.string({ minLength: 1 }), fc.constantFrom(1, 20_000))
    .map(([text, times]) => text.repeat(times));
  const write = fc.tuple(fc.constantFrom('a', 'ab', 'abc', 'b', 'é'), fc.option(value));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(write), { minLength: 1, maxLength: 4 }), async (batches) => {
      const files = await levelFiles(batches);
      const read = readLevelDb(
        {
          names: Object.keys(files),
          read: (name) => files[name],
          onCutShort: expect.unreachable,
        },
        String,
      );
      expect(read).toEqual(new Map([...new Map(batches.flat())].filter(([, last]) => last)));
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('a module arrives hidden and in its folders, from a zip as from a folder that stays untouched', async () => {
  const files = await moduleFiles();
  const folder = folderOf(files);
  const before = filesIn(folder);
  for (const source of [folder, { 'deep.zip': zipOf(files) }]) {
    const campaign = transferring();
    expect((await campaign.load(source)).created).toEqual({ note: 1 });
    expect(campaign.get(1).body).toBe('# Well\n\nCANARY');
    expect(folderNames(campaign)).toEqual(['The Deep', 'Tales', 'Act 1-2', 'Caves']);
    expect(campaign.call('players.search', {}).total).toBe(0);
    expect((await campaign.load(source)).created).toEqual({});
  }
  expect(filesIn(folder)).toEqual(before);
});

test('a damaged pack is named, and the others are imported', async () => {
  const broken = await packOf({ [`!scenes!${CAVE}`]: cave }, 'packs/maps/');
  const table = Object.keys(broken).find((name) => name.endsWith('.ldb'));
  const files = { ...(await moduleFiles()), ...broken, [table]: broken[table].subarray(0, 60) };
  expect(await transferring().load(files)).toMatchObject({
    created: { note: 1 },
    warnings: expect.arrayContaining([
      'The pack packs/maps is left out. It is damaged or incomplete: a table ends early.',
    ]),
  });
});

test('in an older pack, later lines replace and delete earlier ones', async () => {
  const { load, get } = transferring();
  const flags = { note: 'Longer than a piece.\u2028'.repeat(10_000) };
  const lines = [lore, cave, { ...lore, flags, name: 'Later' }, { _id: CAVE, $$deleted: true }];
  const text = `${lines.map((line) => JSON.stringify(line)).join('\n')}\n{"name":`;
  expect(await load({ 'lore.db': text })).toMatchObject({
    created: { note: 1 },
    warnings: ['Damaged documents are left out of: lore.db.'],
  });
  expect(get(1).name).toBe('Later');
});

test('an Adventure gives its documents, and its scene a map with the notes as hidden pins', async () => {
  const campaign = transferring();
  const { warnings } = await campaign.load({
    'deep.json': {
      name: 'Descent',
      description: '<p>Down.</p>',
      folders,
      journal: [lore],
      scenes: [cave],
    },
    'maps/cave.gif': picture(1),
    'tokens/cave.gif': picture(2),
    [`assets/scenes/${CAVE}-thumb.gif`]: picture(3),
  });
  expect(warnings).toEqual([
    'Files that were not imported: tokens/cave.gif.',
    'Walls that can be seen through are left out of: Cave.',
  ]);
  expect(folderNames(campaign)).toEqual(['Descent', 'Act 1-2', 'Caves']);
  expect(campaign.get(3)).toMatchObject({ kind: 'map', picture: expect.any(String) });
  expect(campaign.contents()).toMatchObject({
    map_scales: [{ width: 50, unit: 'ft' }],
    map_grids: [{ shape: 'square', cell: 0.1, x: 0.55, y: 0.5 }],
    map_walls: [
      { x1: 0, y1: 0.5, x2: 0.5, y2: 0.5, kind: 'wall' },
      { x1: 0.5, x2: 0.6, kind: 'openDoor' },
    ],
    pins: [{ entry_id: 3, x: 0.5, y: 0.25, label: 'Well', target_id: 2, visibility: 'hidden' }],
  });
  campaign.call('entry.reveal', { ids: [3], visibility: 'players' });
  expect(JSON.stringify(campaign.call('players.entry', { id: 3 }))).not.toMatch(/Well|CANARY/);
});

test('a page that shows a PDF links to it, as a file of the campaign', async () => {
  const { load, get } = transferring();
  const pages = [{ name: 'Lore', type: 'pdf', src: 'worlds/deep/old%20map.pdf' }];
  await load({ 'a.json': { name: 'Lore', pages }, 'old map.pdf': '%PDF-1.4' });
  expect(get(1).body).toBe('[[#2]]');
  expect(get(2)).toMatchObject({ kind: 'file', name: 'old map.pdf', visibility: 'hidden' });
});
