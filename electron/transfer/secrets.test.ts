import { readFileSync } from 'node:fs';
import { difference } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { markedNote, scrambledNote, wordsIn } from '#shared/markdown/testing.ts';
import { filesIn, transferring } from './testing.ts';

const asVault = (notes) =>
  Object.fromEntries(
    notes.map((note, index) => [
      `N${index}.md`,
      `---\ntype: npc\nvisibility: players\n---\n${note}`,
    ]),
  );

test('of random nestings, every output for players has all the open words and no other', async () => {
  const { call, find, load, save } = transferring();
  const notes = (await fc.sample(markedNote, { seed: 2, numRuns: 40 })).map((note, index) =>
    note.replace(/OPEN|CANARY/g, `$&${index + 1}000`),
  );
  await load(asVault(notes));
  const ids = notes.map((_, index) => find(`N${index}`).id);
  const exported = async (format) => {
    const out = await save(format, { players: true });
    return ['json', 'csv'].includes(format) ? readFileSync(out, 'utf8') : filesIn(out);
  };
  const outputs = [
    ids.map((id) => call('players.entry', { id })),
    ids.map((id) => (call('screen.show', { id }), call('players.screen', {}))),
    await exported('json'),
    await exported('csv'),
    await exported('markdown'),
    await exported('html'),
  ];
  const open = wordsIn(notes.join(), 'OPEN').toSorted();
  for (const output of outputs) {
    expect(JSON.stringify(output)).not.toMatch(/canary/i);
    expect(new Set(wordsIn(JSON.stringify(output)))).toEqual(new Set(open));
  }
  expect(call('players.search', { text: 'canary' }).total).toBe(0);
});

test('tying the links of an imported note uncovers nothing', async () => {
  const { call, find, load } = transferring();
  const notes = [
    '> [!secret](N1.md)\n> CANARY1z',
    '[a](N1.md "%%") CANARY1z %%',
    ...(await fc.sample(scrambledNote, { seed: 2, numRuns: 300 })),
  ];
  await load(asVault(notes));
  for (const [index, note] of notes.entries()) {
    const { markdown } = call('players.entry', { id: find(`N${index}`).id }).body;
    expect([note, difference(wordsIn(markdown), wordsIn(withoutSecrets(note)))]).toEqual([
      note,
      [],
    ]);
  }
});

test('a linked name in the players’ CSV stays text, and is not read as Markdown', async () => {
  const visibility = 'players';
  const [original, copy] = [transferring(), transferring()];
  const link = `[[#${original.add('note', '*Sale* 50%% off', { visibility })}]]`;
  const fields = [{ name: 'Likes', value: link, visibility }];
  original.add('npc', 'Ann', { visibility, body: `${link} is over.`, fields });
  await copy.load(await original.save('csv', { players: true }));
  const escaped = String.raw`\*Sale\* 50\%\% off`;
  expect(copy.find('Ann')).toMatchObject({
    body: `${escaped} is over.`,
    fields: [{ value: escaped }],
  });
});
