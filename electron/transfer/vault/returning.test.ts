import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SOUND } from '#electron/testing.ts';
import { filesIn, folderOf, picture, transferring } from '../testing.ts';

const BOLT = `---
# From the second printing
aliases: ["Fire Bolt"]
level:   007
tags: 
  - spell
seen: [[Vex]]
cost: {gold: 5, gems: [ruby, jet]}
---
# Fire Bolt *Cantrip*

Taught by [Vex](../People/Vex.md#Her%20past "A tutor"), or [[vex|her]]; see [[#Range]] and [[#1]].

| Who | What |
|---|---|
| [her](../People/Vex.md) | [[Nobody/Known\\|x]] #fire |
`;
const VAULT = {
  'Spells/fire-bolt.md': BOLT,
  'People/Vex.md':
    '\uFEFF---\r\nType: Villain\r\n---\r\n\r\n# Vex\r\n\r\n[[Fire Bolt]], [[fire-bolt]]\r\n',
  'People/Old/Index.markdown': '[Fire Bolt](/Spells/fire-bolt.md#Fire%20Bolt) [[Index]]',
  'Index.md': '---\na: [1\n  b\n---\n[[Old/Index]]',
  'People/Moll.md': '# [Moll](People/Moll.md)\n\nFences.',
  'Art/a face.gif': picture(),
  'Art/rules.pdf': '%PDF',
  'Art/Gallery.md':
    '---\ncover: a face.gif\n---\n![[a face.gif|100]] ![Her](a%20face.gif) [[rules.pdf#page=2]]',
  LICENSE: 'Mine',
  'Empty.md': '---\n---',
  'Spells/All.base': 'views:\n  - type: table\n',
};

const notesIn = (folder) =>
  Object.fromEntries(Object.entries(filesIn(folder)).filter(([path]) => !path.endsWith('.json')));
const pathOf = ({ folders }) => folders.map(({ name }) => name).join('/');

async function imported(files: Parameters<typeof folderOf>[0] = VAULT) {
  const campaign = transferring();
  await campaign.load(folderOf(files));
  return campaign;
}

test('a vault is exported as it came, and that export brings back the same campaign', async () => {
  const [original, copy] = [await imported(), transferring()];
  const out = await original.save('markdown');
  expect(notesIn(out)).toEqual(filesIn(folderOf(VAULT)));
  await copy.load(out);
  expect(copy.contents()).toEqual(original.contents());
  expect(await original.look(out, { existing: 'replace' })).toMatchObject({ changes: false });
});

test('a link stays whole beside one that reads the same once its stale path is cut', async () => {
  const campaign = await imported({
    'Inbox/Crew.md': '[[Vex|her]] and [[Gone/Vex|her]]',
    'Inbox/Vex.md': 'A draft',
    'People/vex.md': 'The villain',
  });
  const out = await campaign.save('markdown');
  expect(await campaign.look(out, { existing: 'replace' })).toMatchObject({ changes: false });
});

test('so it is by way of JSON, into a campaign that numbers its entries otherwise', async () => {
  const [original, copy] = [await imported(), transferring()];
  copy.add('note', 'Here first');
  await copy.load(await original.save('json'));
  expect(notesIn(await copy.save('markdown'))).toMatchObject(filesIn(folderOf(VAULT)));
});

test('a note that is exported alone takes its pictures along', async () => {
  const [original, copy] = [await imported(), transferring()];
  const { id, picture: hash } = original.find('Gallery');
  await copy.load(await original.save('markdown', { ids: [id] }));
  expect(copy.find('Gallery')).toMatchObject({
    picture: hash,
    body: expect.stringContaining(hash),
  });
});

test('an edit rewrites only the keys and links that it touches', async () => {
  const { find, call, save } = await imported();
  const { id, fields } = find('Fire Bolt');
  call('entry.update', { id, set: { tags: ['fire'] } });
  call('field.update', { id: fields[0].id, set: { value: '8' } });
  call('entry.update', { id: find('Vex').id, set: { name: 'Vexa' } });
  const files = notesIn(await save('markdown'));
  expect(files['Spells/fire-bolt.md']).toBe(
    BOLT.replace('level:   007\ntags: \n  - spell', "level: '8'\ntags:\n  - fire")
      .replace('seen: [[Vex]]', "seen: '[[Vexa]]'")
      .replace('[Vex](../People/Vex.md#Her%20past "A tutor")', '[[Vexa#Her past|Vex]]')
      .replace('[[vex|', '[[Vexa|')
      .replace('[her](../People/Vex.md)', '[[Vexa\\|her]]'),
  );
  expect(files['People/Vexa.md']).toContain('---\r\n# Vexa\r\n');
});

test('an imported note keeps its sheet when it is moved or renamed in the export', async () => {
  const [original, copy] = [await imported(), transferring()];
  const ids = [original.find('Vex').id];
  original.call('sheet.update', { ids, system: 'sicarius', patch: { background: 'Knight' } });
  const out = await original.save('markdown');
  mkdirSync(join(out, 'People/Dead'));
  renameSync(join(out, 'People/Vex.md'), join(out, 'People/Dead/Vexa.md'));
  await copy.load(out);
  expect(copy.find('Vexa')).toMatchObject({ sheets: { sicarius: { background: 'Knight' } } });
  expect(pathOf(copy.find('Vexa'))).toBe('People/Dead');
  expect(copy.find('Vexa').folders[0]).toEqual(original.find('Vex').folders[0]);
  expect(copy.call('campaign.check', {})).toEqual(SOUND);
});

test("the players' vault shows no hidden folder, file name, alias or front matter", async () => {
  const { save } = await imported({
    'CANARY/canary-inn.md':
      '---\nvisibility: players\n# CANARY\n---\n# The Inn\n[x](../stranger.md)',
    'stranger.md': '---\nvisibility: players\nname: CANARY\naliases: [CANARY Stranger]\n---\n',
  });
  const files = filesIn(await save('markdown', { players: true }));
  expect(Object.keys(files).sort()).toEqual(['Notes/The Inn.md', 'Notes/stranger.md']);
  expect(JSON.stringify(files)).not.toMatch(/canary/i);
});

test.each([
  ['old-mill', '---\ntitle: The Mill\n---\n# The Mill\n\nText', 'The Mill', 'Text'],
  ['old-mill', '---\nalias: [Haunt, Old Mill]\n---\nText', 'Old Mill', 'Text'],
  ['rogue', '# Rogue *Level 2*\nText', 'Rogue', '*Level 2*\nText'],
  ['bob', '---\nalias: The Butcher\n---\n# Looks', 'bob', '# Looks'],
  ['new-note', '# <% tp.file.title %>', 'new-note', '# <% tp.file.title %>'],
  ['Old Mill', '---\nname: Other\n---\n# History', 'Old Mill', '# History'],
  ['Ann', '## `=this.file.name`\nText', 'Ann', 'Text'],
  ['2024-01-02', '# Tuesday', '2024-01-02', '# Tuesday'],
])('%s.md with %j is called %s', async (file, text, name, body) => {
  const { get } = await imported({ [`${file}.md`]: text, 'z.md': `[[${file}]]` });
  expect([get(1).name, get(1).body, get(2).body]).toEqual([name, body, '[[#1]]']);
});

test("another game's characters and spells get no sheet", async () => {
  const { find } = await imported();
  for (const [name, kind] of [
    ['Vex', 'npc'],
    ['Fire Bolt', 'spell'],
  ])
    expect([find(name).kind, find(name).sheets]).toEqual([kind, {}]);
});

test('an update follows a note to another folder, and takes no stranger for it', async () => {
  const { load, find, get } = transferring();
  const vault = folderOf({
    'A/Ann.md': 'Tall and kind.',
    'A/Index.md': 'One',
    'A/Cal.md': '# Cal',
    'A/face.gif': picture(),
  });
  await load(vault);
  const [ann, index] = [find('Ann').id, find('Index').id];
  renameSync(join(vault, 'A'), join(vault, 'B'));
  writeFileSync(join(vault, 'B/Ann.md'), 'Tall and kind. Rich.');
  writeFileSync(join(vault, 'B/Index.md'), 'Another');
  expect(await load(vault, { existing: 'update' })).toMatchObject({
    created: { note: 1 },
    updated: 3,
  });
  expect([get(ann).body, pathOf(get(ann))]).toEqual(['Tall and kind. Rich.', 'B']);
  expect([get(index).body, pathOf(get(index))]).toEqual(['One', 'A']);
});

test('a note that was revealed here, and comes back untouched, counts as no update', async () => {
  const { call, find, load, save } = await imported();
  call('entry.reveal', { ids: [find('Vex').id], visibility: 'players' });
  expect(await load(await save('markdown'), { existing: 'update' })).toMatchObject({ updated: 0 });
});

test('an opening heading that links to its own note is not shown twice', async () => {
  expect((await imported()).find('Moll').body).toBe('Fences.');
});
