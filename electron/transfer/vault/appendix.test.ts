import { expect, test } from 'vitest';
import { filesIn, folderOf, transferring } from '../testing.ts';
import { appendixDigest } from './appendix.ts';

/** A revealed note whose appendix holds a secret tie, edited in its vault and imported again. */
async function edited(edit, { fresh = false, cultAt = 'Factions/Cult.md' } = {}) {
  const original = transferring();
  const ann = original.add('npc', 'Ann', { visibility: 'players', body: 'A baker.' });
  const cult = original.add('faction', 'Cult');
  original.call('relation.add', { ids: [ann], type: 'member', otherId: cult, note: 'CANARY' });
  original.add('faction', 'Guild');
  const { 'Factions/Cult.md': cultNote, ...files } = filesIn(await original.save('markdown'));
  files[cultAt] = cultNote;
  expect(files['Roster/Ann.md']).toContain('CANARY');
  files['Roster/Ann.md'] = edit(files['Roster/Ann.md']);
  const campaign = fresh ? transferring() : original;
  const { warnings } = await campaign.load(folderOf(files), { existing: 'update' });
  const { id, body } = campaign.find('Ann');
  return { body, warnings, seen: campaign.call('players.entry', { id }).body.markdown };
}

test('a line typed at the end of an exported note joins its notes, without the appendix', async () => {
  const { body } = await edited((note) => `${note}\nShe moved away.`);
  expect(body).toBe('A baker.\n\nShe moved away.');
});

test.each(['[[Circle]]', '[[Old/Circle|Cult]]', '[[Old/Circle|Circle]]', '[[Cult]]'])(
  'a link that reads %s after a rename leaves the appendix untouched',
  async (link) => {
    const cultAt = 'Old/Circle.md';
    const { body } = await edited((note) => note.replace('[[Cult]]', link), { cultAt });
    expect(body).toBe('A baker.');
  },
);

test('nor does the padding of a table count as an edit', () => {
  expect(appendixDigest('| a   | b |\n| ----- | --- |')).toBe(appendixDigest('|a|b|\n|---|---|'));
});

test('a type that an entry cannot take is reported', async () => {
  const { warnings } = await edited((note) => note.replace('type: npc', 'type: place'));
  expect(warnings).toContainEqual(expect.stringMatching(/type stays.*Ann\.md/));
});

test.each([
  ['typed in', (note) => note.replace('## Relations', '## Relations\n\nMine.')],
  ['given another link', (note) => note.replace('[[Cult]]', '[[Cult]] [[Guild]]')],
  ['linked elsewhere', (note) => note.replace('[[Cult]]', '[[Guild]]')],
  ['linked to nothing', (note) => note.replace('[[Cult]]', '[[Nobody]]')],
  ['given a label', (note) => note.replace('[[Cult]]', '[[Cult|her doom]]')],
  ['given a dash', (note) => note.replace('[[Cult]]', '[[Cult]] --')],
  [
    'merged in from another note',
    (note) => note.replace(/<!--[^]*/, (all) => `${all.replace('##', '#')}\n${all}`),
  ],
  ['left without its first comment', (note) => note.replace(/<!--.*/, '')],
  ['left without its last comment', (note) => note.replace(/<!--.*\n$/, 'Mine.')],
  ['left without its key', (note) => note.replace(/^arbiter: .*\n/m, ''), true],
  ['left with a broken key', (note) => note.replace('"digests"', '"oops"'), true],
])('an appendix that was %s stays, and is kept from players', async (_, edit, fresh = false) => {
  const { body, seen, warnings } = await edited(edit, { fresh });
  expect(body).toContain('CANARY');
  expect(seen).not.toMatch(/CANARY|member/);
  expect(warnings).toContainEqual(expect.stringMatching(/kept as a secret in.*Ann\.md/));
});
