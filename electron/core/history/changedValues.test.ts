import { expect, test } from 'vitest';
import { testCampaign } from '#electron/testing.ts';

function history() {
  const campaign = testCampaign();
  const stepsAgo = (offset = 0) => {
    const [{ id }] = campaign.call('history.list', { offset }).steps;
    return campaign.call('history.changes', { id });
  };
  return { ...campaign, stepsAgo };
}

test('a step shows the values that it found and left, whatever was done since', () => {
  const { add, call, stepsAgo } = history();
  const id = add('npc', 'Nix');
  for (const STR of [9, 12, 15])
    call('sheet.update', { ids: [id], system: 'sicarius', patch: { stats: { STR } } });
  const second = [{ entry: 'Nix', path: ['stats', 'STR'], before: 9, after: 12 }];
  expect(stepsAgo(1).values).toEqual(second);
  call('history.undo', {});
  expect(stepsAgo(1).values).toEqual(second);
  expect(stepsAgo().values).toEqual([]);
});

test('places, tags and fields are shown by name', () => {
  const { add, call, stepsAgo } = history();
  const [id, placeId] = [add('npc', 'Nix'), add('place', 'Mill')];
  call('entry.move', { ids: [id], placeId });
  call('entry.tag', { ids: [id], add: ['spy', 'poor'] });
  call('field.set', { ids: [id], name: 'Wage', value: '12 crowns' });
  expect([2, 1, 0].flatMap((ago) => stepsAgo(ago).values)).toMatchObject([
    { path: ['place'], before: null, after: 'Mill' },
    { path: ['tags'], before: '', after: 'spy, poor' },
    { path: ['Wage'], before: null, after: '12 crowns' },
  ]);
});

test('links are shown by name, and one that only found its entry is no change', () => {
  const { add, call, stepsAgo } = history();
  const id = add('note', 'Diary', { body: 'Ask [[Nix]].' });
  const nix = add('npc', 'Nix');
  expect(stepsAgo().values.filter(({ path }) => path[0] === 'notes')).toEqual([]);
  call('entry.update', { id, set: { body: `Pay [[#${nix}]].` } });
  expect(stepsAgo().values).toMatchObject([{ before: 'Ask Nix.', after: 'Pay Nix.' }]);
});

test('long text is cut to where it differs, and a large step to its first values', () => {
  const { add, call, stepsAgo } = history();
  const ids = Array.from({ length: 30 }, (_, index) => add('note', `Note ${index}`));
  const filler = 'And so on. '.repeat(50);
  for (const word of ['duke', 'miller'])
    call('entry.update', { id: ids[0], set: { body: `${filler}The ${word} lies. ${filler}` } });
  const [{ before, after }] = stepsAgo().values;
  expect(before).toMatch(/^….{16}The duke lies.{51}…$/);
  expect(after).toContain('The miller lies');
  call('entry.reveal', { ids, visibility: 'players' });
  expect(stepsAgo()).toMatchObject({ values: { length: 6 }, more: true });
});

test('a turn of a fight shows none of the state that the fight keeps', () => {
  const { add, call, stepsAgo } = history();
  const id = add('encounter', 'Brawl');
  call('encounter.update', { id, set: { mode: 'plain' } });
  call('combatant.add', { id, name: 'Thug', copies: 2 });
  call('encounter.start', { id });
  expect(stepsAgo().values.map(({ path }) => path[0])).toEqual(['text', 'text', 'status']);
});
