import { readFileSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fillSample } from '#electron/sample/fill.ts';
import { SOUND } from '#electron/testing.ts';
import { shapesOf } from './batch/shapes.ts';
import { picture, transferring } from './testing.ts';

const pictures = ({ withDatabase }) =>
  withDatabase((database) =>
    database.prepare('SELECT hash FROM pictures ORDER BY 1').pluck().all(),
  );

const AWKWARD = [
  'CON',
  'a/b',
  '..',
  '.',
  'Ann',
  'ann',
  'Ann (1)',
  'Ånn',
  'a: b?',
  '竜王',
  '[x]|#y',
  'x.md',
  'map.png',
  '12',
  'null',
  '100%',
  '__proto__',
  'w'.repeat(200),
];
const name = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }).filter((text) => text.trim()),
);
const piece = fc.constantFrom(
  'word',
  ' ',
  '\n',
  '\n\n',
  '---\n',
  '# Title\n',
  '#tag ',
  '%%hush%%',
  '\n> [!secret]\n> hush\n',
  '`[[#1]]`',
  '[[#1]]',
  '[[#2|the other]]',
  '![[#3]]',
  '\n| [[#2]] | [[#1\\|x]] |\n',
  '[[Nobody at all]]',
  '[site](https://example.org)',
  'PICTURE',
  '"',
  "'",
  ': ',
  'é',
);
const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
const visibility = fc.constantFrom('hidden', 'players');
const draft = fc.record({
  kind: fc.constantFrom('npc', 'note', 'place', 'faction', 'item'),
  name,
  body: text,
  visibility,
  aliases: fc.array(name, { maxLength: 2 }),
  tags: fc.array(name, { maxLength: 2 }),
  fields: fc.array(
    fc.record({
      name: fc.constantFrom('Wage', 'tags', 'Type', '7', 'a: b', '__proto__', 'arbiter', 'image'),
      value: text,
      visibility,
    }),
    { maxLength: 3 },
  ),
});

describe.each(['json', 'markdown'])('%s', (format) => {
  test('the sample campaign comes back as it was, and a second import changes nothing', async () => {
    const [sample, copy] = [transferring(fillSample), transferring()];
    const out = await sample.save(format);
    await copy.load(out);
    expect(copy.contents()).toEqual(sample.contents());
    expect(pictures(copy)).toEqual(pictures(sample));
    expect(copy.call('campaign.check', {})).toEqual(SOUND);
    for (const campaign of [sample, copy])
      expect(await campaign.look(out, { existing: 'replace' })).toMatchObject({ changes: false });
    copy.call('history.undo', {});
    expect(copy.contents()).toEqual(transferring().contents());
  });

  test('any campaign comes back as it was', async () => {
    const campaigns = fc.tuple(fc.array(draft, { minLength: 3, maxLength: 8 }), fc.boolean());
    await fc.assert(
      fc.asyncProperty(campaigns, async ([drafts, trashes]) => {
        const [original, copy] = [transferring(), transferring()];
        const hash = original.call('attachment.add', { base64: picture().toString('base64') });
        const entries = JSON.parse(
          JSON.stringify(drafts).replaceAll('PICTURE', `![a pixel](picture:${hash})`),
        );
        original.call('entry.create', { entries });
        original.call('relation.add', {
          ids: [1],
          type: 'owes',
          otherId: 2,
          note: entries[0].body,
        });
        if (trashes) original.call('trash.add', { ids: [2] });
        await copy.load(await original.save(format));
        expect(copy.contents()).toEqual(original.contents());
      }),
      { seed: 6, numRuns: 25 },
    );
  });

  // If this fails for a table of yours, it holds an id that its declaration does not renumber.
  test('no id of the sample survives in a campaign that numbers its rows otherwise', async () => {
    const sample = transferring();
    sample.withDatabase((database) =>
      database.exec(`INSERT INTO sqlite_sequence SELECT name, 7654000 FROM sqlite_schema
                     WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)`),
    );
    fillSample(sample);
    const copy = transferring();
    copy.add('note', 'Here first');
    await copy.load(await sample.save(format), { existing: 'replace' });
    const rows = Object.entries(copy.contents()).flatMap(([table, all]) =>
      all.map((row) => `${table} ${JSON.stringify(row)}`),
    );
    expect(rows.filter((row) => /(?<![\w.])7654\d{3}(?!\w)/.test(row))).toEqual([]);
    expect(rows.length - 1).toBe(Object.values(sample.contents()).flat().length);
  });
});

test('every table is exported, and can be told to belong to an entry or to none', () => {
  const { store, contents } = transferring();
  const shapes = shapesOf(store());
  expect([...shapes.keys()]).toEqual(Object.keys(contents()));
  const needsOwned = ({ pointers }) =>
    pointers.some(({ table, required }) => required && shapes.get(table).owner);
  // A pack would leave such a row behind. Give its table an `entry_id`.
  expect([...shapes.values()].filter((shape) => !shape.owner && needsOwned(shape))).toEqual([]);
});

test('earlier texts come along, and a link to a deleted entry never finds a new one', async () => {
  const [original, copy] = [transferring(), transferring()];
  const [ann, gone] = [original.add('npc', 'Ann', { body: 'First.' }), original.add('npc', 'Gone')];
  original.call('entry.update', { id: ann, set: { body: `Knew [[#${gone}]].` } });
  original.call('trash.add', { ids: [gone] });
  original.call('trash.empty', {});
  await copy.load(await original.save('json'));
  expect(copy.get(ann).body).toBe(`Knew [[#${gone}]].`);
  expect(copy.add('npc', 'New')).toBeGreaterThan(gone);
  expect(copy.call('version.get', { id: copy.call('version.list', { id: ann })[0].id })).toBe(
    'First.',
  );
});

test('two entries that link to each other do so however often they are imported', async () => {
  const [original, copy] = [transferring(), transferring()];
  original.call('entry.create', {
    entries: [
      { kind: 'note', name: 'A', body: '[[B]]' },
      { kind: 'note', name: 'B', body: '[[A|back]]' },
    ],
  });
  const out = await original.save('json');
  copy.add('note', 'Here first');
  await copy.load(out);
  expect((await copy.load(out)).created).toEqual({});
  await copy.load(out, { existing: 'copy' });
  expect([2, 3, 4, 5].map((id) => copy.get(id).body)).toEqual([
    '[[#3]]',
    '[[#2|back]]',
    '[[#5]]',
    '[[#4|back]]',
  ]);
  expect(copy.call('campaign.get', {}).name).toBe('Test');
});

test('a pack holds the chosen entries and what they hold, and finds the rest if it is there', async () => {
  const [original, copy] = [transferring(), transferring()];
  const [guild, inn] = [original.add('faction', 'Guild'), original.add('place', 'Inn')];
  const kindId = original.call('template.add', { kind: 'custom', name: 'Ship' });
  original.add('custom', 'Gull', { placeId: inn, details: { kindId } });
  const ann = original.add('npc', 'Ann', { placeId: inn, body: `Of the [[#${guild}|order]].` });
  original.call('relation.add', { ids: [ann], type: 'member', otherId: guild });
  const pack = await original.save('json', { ids: [inn] });
  copy.add('note', 'Here first');
  copy.call('template.add', { kind: 'custom', name: 'God' });

  const { created, warnings } = await copy.load(pack);
  expect(created).toEqual({ place: 1, npc: 1, custom: 1 });
  expect(warnings).toContainEqual(expect.stringMatching(/^Not in this campaign.*: Guild\.$/));
  expect(copy.find('Ann')).toMatchObject({
    body: 'Of the [[Guild|order]].',
    path: [{ name: 'Inn' }],
    relations: [],
  });
  expect(copy.find('Gull').details).toEqual({ kindId: 2 });

  await copy.load(await original.save('json', { ids: [guild] }));
  await copy.load(pack, { existing: 'update' });
  expect(copy.find('Ann')).toMatchObject({
    body: 'Of the [[#5|order]].',
    relations: [{ other: { name: 'Guild' } }],
  });
});

test.each([
  [(file) => (file.version = 99), 'exported by a newer Arbiter'],
  [(file) => (file.tables.entries[0].kind = 'dragon'), 'Row 1 of "entries"'],
  [(file) => (file.tables.entries[0].tags = 'spy'), 'Row 1 of "entries"'],
  [(file) => (file.tables.entries[0].visibility = 'all'), 'Row 1 of "entries"'],
  [(file) => file.tables.sheets.push(file.tables.sheets[0]), 'a value that a campaign cannot'],
  [(file) => (file.tables.entries[0].place_id = 1), 'inside itself'],
  [(file) => file.tables.entries.push(file.tables.entries[0]), 'have the id 1'],
  [(file) => (file.tables.sheets[0].data.stats = 7), 'Row 1 of "sheets"'],
  [(file) => (file.pictures = { ['a'.repeat(64)]: 'AAAA' }), 'is damaged'],
  [
    (file) => (file.tables.x = JSON.parse('['.repeat(200) + ']'.repeat(200))),
    'nested at most 100 deep',
  ],
])('edited export %# is refused with its cause, in the preview too', async (edit, cause) => {
  const [original, copy] = [transferring(), transferring()];
  original.add('npc', 'Ann');
  const out = await original.save('json');
  const file = JSON.parse(readFileSync(out, 'utf8'));
  edit(file);
  writeFileSync(out, JSON.stringify(file));
  await expect(copy.look(out)).rejects.toThrow(cause);
  await expect(copy.load(out)).rejects.toThrow(cause);
  expect(copy.contents().entries).toEqual([]);
});
