import { expect, test } from 'vitest';
import { filesIn, folderOf, transferring } from '../testing.ts';

/** A revealed note whose appendix holds a secret tie, edited in its vault and imported again. */
async function edited(edit, { fresh = false } = {}) {
  const original = transferring();
  const ann = original.add('npc', 'Ann', { visibility: 'players', body: 'A baker.' });
  const cult = original.add('faction', 'Cult');
  original.call('relation.add', { ids: [ann], type: 'member', otherId: cult, note: 'CANARY' });
  const files = filesIn(await original.save('markdown'));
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

test('links that Obsidian rewrote after a rename leave the appendix untouched', async () => {
  const { body } = await edited((note) => note.replace('[[Cult]]', '[[Factions/Circle|Cult]]'));
  expect(body).toBe('A baker.');
});

test.each([
  ['typed in', (note) => note.replace('## Relations', '## Relations\n\nMine.')],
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
