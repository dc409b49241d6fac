import { expect, test } from 'vitest';
import { testCampaign } from '#electron/testing.ts';

const visibility = 'players';
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

test('a revealed entry shows what is allowed, and no marker word of any kind', () => {
  const { add, call } = testCampaign();
  const hash = call('attachment.add', { base64: PIXEL });
  const hiddenPlace = add('place', 'CANARY lair', {
    placeId: add('realm', 'Vael', { visibility }),
  });
  add('npc', 'CANARY Zyx', { aliases: ['the Shade'], body: 'CANARY' });
  add('note', 'Rumours', { visibility, body: 'Heard of [[CANARY Zyx]]. %%CANARY%%' });
  const id = add('pc', 'Ann', {
    visibility,
    placeId: hiddenPlace,
    aliases: ['CANARY'],
    tags: ['CANARY'],
    fields: [
      { name: 'CANARY', value: 'CANARY' },
      { name: 'Foe', value: '[[#3]]', visibility },
    ],
    body: [
      'Met [[CANARY Zyx]], [[CANARY Zyx|a stranger]], [[CANARY Zyx|old Zyx]], [[CANARY Zyx|a shade]] and [[CANARY nobody]] in [[Vael]].',
      `> [!secret]\n> CANARY ![](picture:${hash})`,
      '[[CANARY Zyx|Zyxs cult]] [[CANARY Zyx|a [b] c]]',
      '![[CANARY Zyx]]',
      '![[Rumours]]',
    ].join('\n\n'),
  });
  const ring = add('item', 'Ring', {
    visibility,
    placeId: id,
    body: 'Gold.\n\n> [!secret] Curse\n> CANARY1',
  });
  add('item', 'CANARY dagger', { placeId: id });

  const seen = call('players.entry', { id });
  expect(
    JSON.stringify([seen, call('players.entry', { id: ring }), call('players.search', {})]),
  ).not.toMatch(/canary|zyx|shade/i);
  expect(seen).toMatchObject({
    path: [],
    contents: [{ name: 'Ring' }],
    fields: [{ name: 'Foe', value: { markdown: '(unknown)' } }],
  });
  expect(seen.body.markdown).toContain(
    'Met (unknown), a stranger, (unknown), (unknown) and (unknown) in [[#1]].',
  );
  expect(seen.body.embeds).toEqual({ 4: 'Heard of (unknown).' });
  expect(seen.body.pictures).toEqual([]);
  expect(JSON.stringify(seen)).not.toContain(hash);

  for (const text of ['canary', 'can', 'zyx', '[[zy', 'shade', 'curse'])
    expect(call('players.search', { text }).total).toBe(0);
  expect(call('players.search', { text: 'gol' }).entries).toMatchObject([{ name: 'Ring' }]);
});

test('hiding or deleting an entry takes it from players at once, and looks like its never having been', () => {
  const { add, call } = testCampaign();
  const [hidden, deleted] = [add('npc', 'Zyx', { visibility }), add('npc', 'Zyx', { visibility })];
  expect(call('players.search', { text: 'zyx' }).total).toBe(2);
  call('entry.reveal', { ids: [hidden], visibility: 'hidden' });
  call('trash.add', { ids: [deleted] });
  expect(call('players.search', { text: 'zyx' }).total).toBe(0);
  for (const id of [hidden, deleted, 99])
    expect(() => call('players.entry', { id })).toThrow('Players know of no such entry.');
});

test('players find an entry by the name of what it links to, if they can follow that link', () => {
  const { add, call } = testCampaign();
  const id = add('npc', 'Widow Tarn', { aliases: ['CANARY'] });
  add('note', 'Open', { visibility, body: 'Buy poison from [[Widow Tarn]].' });
  add('note', 'Secret', { visibility, body: 'Buy poison. %%From [[Widow Tarn]].%%' });
  const found = (text) => call('players.search', { text }).entries.map(({ name }) => name);
  expect(found('tarn')).toEqual([]);
  call('entry.reveal', { ids: [id], visibility });
  expect(['tarn', 'tarn poison', 'canary'].map(found)).toEqual([
    ['Widow Tarn', 'Open'],
    ['Open'],
    [],
  ]);
});
