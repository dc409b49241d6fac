import { copyFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SOUND } from '#electron/testing.ts';
import { folderOf, picture, transferring } from '../testing.ts';

const PICTURE = expect.stringMatching(/^!\[[\w ]*\]\(picture:[\da-f]{64}\)$/);
const AROUND = {
  'A/Vex.md': '',
  'B/Twin.md': '',
  'C/Twin.md': '',
  'rules/traits/fire bolt.md': '---\naliases: [Zap]\n---\n',
  'art/old_port_map.png': picture(),
};
const [VEX, B_TWIN, SELF, C_TWIN, FIRE] = [1, 2, 3, 4, 5];

test.each([
  [
    '[[Vex]] [[vex.md]] [[A/Vex]] [[../A/Vex|him]]',
    `[[#${VEX}]] [[#${VEX}]] [[#${VEX}]] [[#${VEX}|him]]`,
  ],
  ['[[Vex#Past|the stranger]]', `[[#${VEX}#Past|the stranger]]`],
  [
    '| [[Vex#Past\\|the stranger]] | [[Vex#Past]] |',
    `| [[#${VEX}#Past\\|the stranger]] | [[#${VEX}#Past]] |`,
  ],
  ['[[Vex#^b1]] [[#Below]] [[#1]]', `[[#${VEX}#^b1]] [[#${SELF}#Below]] [[#${SELF}#1]]`],
  ['[[Twin]] [[B/Twin]]', `[[#${C_TWIN}]] [[#${B_TWIN}]]`],
  ['![[Vex]] [[Zap]]', `![[#${VEX}]] [[Zap]]`],
  [
    '[x](rules/traits/fire%20bolt.md "Title") [y](<../rules/traits/fire bolt.md#Use>)',
    `[[#${FIRE}|x]] [[#${FIRE}#Use|y]]`,
  ],
  [
    '[[Lost/Nobody#Past|him]] [her](gone/Some%20one.md) [[Ghost]]',
    '[[Nobody#Past|him]] [[Some one|her]] [[Ghost]]',
  ],
  ['![[old_port_map.png]]', PICTURE],
  ['![[old_port_map.png|100x145]]', PICTURE],
  [`![[old_port_map.png|${'A port '.repeat(90)}]]`, PICTURE],
  ['![The port](moved/old_port_map.png)', PICTURE],
  [
    '`[[Vex]]` `[[#1]]`\n```dataview\n[[Vex]]\n```\n<% [a](b) %>',
    '`[[Vex]]` `[[#\u00a01]]`\n```dataview\n[[Vex]]\n```\n<% [a](b) %>',
  ],
  [
    '[web](https://example.org/a_(b)) ![](https://example.org/a.png)',
    '[web](https://example.org/a_(b)) ![](https://example.org/a.png)',
  ],
])('%s', async (text, stored) => {
  const { load, get } = transferring();
  await load({ ...AROUND, 'C/Here.md': text });
  expect(get(SELF).body).toEqual(stored);
});

test('front matter gives kinds, aliases, tags, fields and visibility, with values as they were typed', async () => {
  const { load, find, call } = transferring();
  const front = [
    'type: NPC',
    'alias: Fox, Red',
    'tags: [court, "#spy"]',
    'visibility: players',
    'wage: 12.50',
    'born: 0970-01-02',
    'home: "[[Inn]]"',
    'boss: [[Inn]]',
    'likes: [ale, dice]',
    'image: "[[face.gif]]"',
    'empty:',
  ];
  const report = await load({
    'Ann.md': `\uFEFF---\r\n${front.join('\r\n')}\r\n---\r\nA #rogue, #1.\r\n\r\n> [!secret]\r\n> Poisoner`,
    '02 Locations/Town/Inn.md': '---\ntype: tavern\nvisibility: public\n---\n',
    'Broken.md': '---\na: [1\n  b\n---\nText',
    'face.gif': picture(),
    'spare.gif': picture(1),
    'rules.pdf': '',
  });
  const inn = find('Inn');
  expect(inn).toMatchObject({
    kind: 'place',
    visibility: 'hidden',
    fields: [{ value: 'tavern' }, { value: 'public' }],
  });
  const values = [
    'NPC',
    '12.50',
    '0970-01-02',
    `[[#${inn.id}]]`,
    `[[#${inn.id}]]`,
    'ale, dice',
    '',
  ];
  expect(find('Fox')).toMatchObject({
    kind: 'npc',
    tags: ['court', 'spy', 'rogue'],
    picture: expect.any(String),
    fields: values.map((value) => ({ value, visibility: 'hidden' })),
  });
  expect(call('players.entry', { id: find('Fox').id }).body.markdown).toBe('A #rogue, #1.');
  expect(find('Broken').body).toBe('---\na: [1\n  b\n---\nText');
  expect(report.warnings).toEqual([
    expect.stringMatching(/^Front matter that is not valid YAML is kept as text: Broken.md/),
  ]);
  expect([find('rules.pdf').kind, find('spare.gif').kind]).toEqual(['file', 'file']);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('the preview changes nothing, and lets each folder go to another kind', async () => {
  const { look, load, contents } = transferring();
  const files = { 'Cast/Ann.md': '', 'Plot hooks/Heist.md': '' };
  const { mapping, report } = await look(files, { mapping: ['pc', 'quest'] });
  expect(mapping.rows).toEqual([
    { name: 'Cast', target: 'pc', samples: ['Ann'] },
    { name: 'Plot hooks', target: 'quest', samples: ['Heist'] },
  ]);
  expect(contents().entries).toEqual([]);
  expect(await load(files, { mapping: ['pc', 'quest'] })).toEqual(report);
  expect(await look(files, { existing: 'update' })).toMatchObject({ known: 2, changes: false });
});

test('an update takes what only the source changed, and keeps what was edited here', async () => {
  const { load, find, call, contents } = transferring();
  await load({ 'A.md': 'One', 'B.md': 'One', 'C.md': 'One' });
  call('entry.reveal', { ids: [find('A').id], visibility: 'players' });
  for (const name of ['B', 'C']) call('entry.update', { id: find(name).id, set: { body: 'Mine' } });
  const later = { 'A.md': 'Two', 'B.md': 'Two', 'C.md': 'One', 'D.md': '[[A]]' };
  const bodies = () => ['A', 'B', 'C', 'D'].map((name) => find(name).body);

  expect((await load(later)).warnings).toEqual([
    'Changed in the source, and left as they are until you choose to update: A.',
    'Different here and in the source; your version stays unless you choose to replace: B.',
    '3 entries are here already and not added again.',
  ]);
  expect(bodies()).toEqual(['One', 'Mine', 'Mine', '[[#1]]']);
  await load(later, { existing: 'update' });
  expect([bodies(), find('A').visibility]).toEqual([['Two', 'Mine', 'Mine', '[[#1]]'], 'players']);
  const before = contents();
  await load(later, { existing: 'replace' });
  expect(bodies()).toEqual(['Two', 'Two', 'Mine', '[[#1]]']);
  call('history.undo', {});
  expect(contents()).toEqual(before);
});

test('another vault with one note of the same path is another source', async () => {
  const { load } = transferring();
  await load(folderOf({ 'Index.md': 'One', 'A.md': '' }, 'First'));
  const { created, warnings } = await load(folderOf({ 'Index.md': 'Two', 'B.md': '' }, 'Second'));
  expect([created, warnings]).toEqual([
    { note: 2 },
    ['Added beside an entry of the same name: Index.'],
  ]);
});

test('an exported vault can be worked on in Obsidian while the campaign goes on', async () => {
  const { add, get, call, save, load, find } = transferring();
  const ann = add('npc', 'Ann', { body: 'Tall.', sheets: { sicarius: { background: 'Knight' } } });
  const bob = add('npc', 'Bob', { body: 'Short.' });
  const vault = await save('markdown');
  const file = (name) => join(vault, 'Roster', `${name}.md`);
  writeFileSync(
    file('Ann'),
    readFileSync(file('Ann'), 'utf8')
      .replace('Tall.', 'Knows [[Cal]].')
      .replace('type: npc', 'type: npc\nHair: red'),
  );
  renameSync(file('Ann'), file('Anna'));
  copyFileSync(file('Bob'), file('Bob 1'));
  writeFileSync(file('Cal'), 'Knows [[Bob]].');
  call('entry.update', { id: bob, set: { body: 'Grown.' } });
  call('sheet.update', { ids: [ann], system: 'sicarius', patch: { background: 'Thief' } });

  expect(await load(vault, { existing: 'update' })).toMatchObject({
    created: { npc: 2 },
    updated: 1,
  });
  expect(get(ann)).toMatchObject({
    name: 'Anna',
    body: `Knows [[#${find('Cal').id}]].`,
    fields: [{ name: 'Hair', value: 'red' }],
    sheets: { sicarius: { background: 'Thief' } },
  });
  expect([get(bob).body, find('Cal').body]).toEqual(['Grown.', `Knows [[#${bob}]].`]);
});

test('one note of an exported vault brings its sheet, and keeps the names of its links', async () => {
  const [original, copy] = [transferring(), transferring()];
  original.add('npc', 'Bob');
  original.add('npc', 'Ann', {
    body: 'Knows [[#1]].',
    sheets: { sicarius: { background: 'Knight' } },
  });
  await copy.load(join(await original.save('markdown'), 'Roster/Ann.md'));
  expect(copy.find('Ann')).toMatchObject({
    body: 'Knows [[Bob]].',
    sheets: { sicarius: { background: 'Knight' } },
  });
});

test('a colour is no tag, in HTML or in front matter', async () => {
  const { load, find } = transferring();
  await load({
    'Ann.md': '---\ncolor: "#a0392b"\n---\n<span style="color: #c0392b">A #rogue</span>',
  });
  expect(find('Ann').tags).toEqual(['rogue']);
});

test('a template is a note, whatever it is a template of', async () => {
  const { load, find } = transferring();
  await load({
    'z_Templates/Sessions/Evening.md': 'Who came?',
    'z_Templates/Stranger.md': '---\ntype: npc\n---\nWho is it?',
    'Sessions/First.md': 'All came.',
  });
  expect(['Evening', 'Stranger', 'First'].map((name) => find(name).kind)).toEqual([
    'note',
    'note',
    'session',
  ]);
});

test('notes of game sessions arrive as played, unless they say that they lie ahead', async () => {
  const { load, call } = transferring();
  await load({
    'Sessions/1 The ford.md': '',
    'Sessions/2 The best-laid plans.md': '---\nstatus: COMPLETED\n---\n',
    'Sessions/3 The mill.md': '---\nStatus: Planned\n---\n',
    'Sessions/4 prep.md': '',
  });
  const statuses = [1, 2, 3, 4].map((id) => call('session.get', { id }).status);
  expect(statuses).toEqual(['played', 'played', 'planned', 'planned']);
});
