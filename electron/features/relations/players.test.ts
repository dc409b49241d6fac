import { expect, test } from 'vitest';
import { fillSample } from '#electron/sample/fill.ts';
import { testCampaign } from '#electron/testing.ts';

const open = { visibility: 'players' } as const;

test('a public guild shows players no trace of its secret members', () => {
  const { add, call } = testCampaign();
  const guild = add('faction', 'Guild', open);
  const join = (id, more) =>
    call('relation.add', { ids: [id], type: 'member', otherId: guild, ...more });
  const seen = () => [
    call('players.members', { id: guild, limit: 1 }),
    call('players.relations', { id: guild }),
  ];
  const rankId = call('rank.add', { entryId: guild, name: 'Spymaster' });
  join(add('npc', 'Zed', open), open);
  const before = seen();
  expect(before[0]).toMatchObject({ total: 1, ties: [{ other: { name: 'Zed' } }] });

  const [mole, ghost, gone] = [add('npc', 'Mole', open), add('npc', 'Ghost'), add('pc', 'G', open)];
  join(mole, { rankId });
  join(ghost, { rankId, ...open });
  join(gone, open);
  call('trash.add', { ids: [gone] });
  call('relation.add', { ids: [guild], type: 'fears', otherId: mole });
  call('relation.add', { ids: [guild], type: 'fears', otherId: ghost, ...open });

  expect(seen()).toEqual(before);
  expect(call('players.relations', { id: mole })).toEqual({ name: 'Mole', total: 0, ties: [] });
  for (const id of [ghost, gone, 99])
    expect(() => call('players.relations', { id })).toThrow('Players know of no such entry.');
});

test('a revealed relation shows from both ends, without the secrets of its note', () => {
  const { add, call } = testCampaign();
  const [ada, bo] = [add('npc', 'Ada', open), add('npc', 'Bo', open)];
  const note = 'Ten crowns %%forged%%';
  call('relation.add', { ids: [ada], type: 'owes', otherId: bo, attitude: 'wary', note, ...open });
  expect(call('players.relations', { id: ada }).ties).toMatchObject([{ outgoing: true }]);
  expect(call('players.relations', { id: bo }).ties).toEqual([
    {
      type: 'owes',
      outgoing: false,
      mutual: false,
      attitude: 'wary',
      note: expect.objectContaining({ markdown: 'Ten crowns' }),
      rank: null,
      other: { id: ada, kind: 'npc', name: 'Ada' },
    },
  ]);
});

test('in the sample, players know Marguerite and the Carriers but not that she is one', () => {
  const { call } = testCampaign(fillSample);
  const idOf = (text) => call('search', { text })[0].id;
  const id = idOf('Salt Carriers');
  const names = ({ ties }) => ties.map(({ other }) => other.name);
  expect(names(call('relation.list', { id, part: 'members' }))).toContain('Marguerite Vetch');
  expect(names(call('players.members', { id }))).toEqual([
    'Urga Flintback',
    'Ysanne Drover',
    'Friar Lob',
  ]);
  expect(names(call('players.relations', { id: idOf('Marguerite Vetch') }))).toEqual([
    'Sabeth Orrow',
  ]);
});
