import { expect, test } from 'vitest';
import { renderMarkdown } from '#shared/markdown/render.ts';
import { testCampaign } from '#electron/testing.ts';
import { Reader } from './reader.ts';

function inn() {
  const { add, call, store } = testCampaign();
  const visibility = 'players';
  const id = add('place', 'Inn', { visibility });
  const cook = add('npc', 'Cook', { visibility, placeId: id, body: 'Stirs.%%Poisons.%%' });
  const spy = add('npc', 'Spy', { placeId: id, body: 'Listens.' });
  const [gameMaster, players] = ['gameMaster', 'players'].map((who) => new Reader(store(), who));
  return { call, id, cook, spy, gameMaster, players };
}

test('players know revealed entries, the game master all, and neither those in the trash', () => {
  const { call, id, cook, gameMaster, players } = inn();
  const names = () =>
    [gameMaster, players].map((reader) => reader.contents(id).map(({ name }) => name));
  expect(names()).toEqual([['Cook', 'Spy'], ['Cook']]);
  call('trash.add', { ids: [cook] });
  expect(names()).toEqual([['Spy'], []]);
});

test('even when asked for by id, players get no hidden link target and no secret of an embed', () => {
  const { cook, spy, gameMaster, players } = inn();
  const ids = [cook, spy];
  expect(players.linkTargets(ids, ids)).toEqual({
    refs: { [cook]: { kind: 'npc', name: 'Cook' } },
    embeds: { [cook]: 'Stirs.' },
  });
  expect(gameMaster.linkTargets(ids, ids).embeds).toEqual({
    [cook]: 'Stirs.%%Poisons.%%',
    [spy]: 'Listens.',
  });
});

test('players’ links still lead to a block, though not by the id that it was given', () => {
  const { call, cook, players } = inn();
  call('entry.update', { id: cook, set: { body: 'Stirs. ^poisoner\n\nSings.' } });
  const { markdown, ...targets } = players.text(players.markdown(`![[#${cook}#^Poisoner]]`));
  const html = renderMarkdown(markdown, { ...targets, pictures: {}, pathOf: String });
  expect(html).toContain('Stirs.');
  expect(html).not.toMatch(/Sings|poisoner/i);
});

test('players get no label that is never drawn, and no diagram’s source', () => {
  const { players } = inn();
  const text = players.text(
    'By (killer:: Ann), [rank:: cook].[^Killer]\n\n[^killer]: So they say.\n\n```mermaid\nkiller[Ann]\n```',
  );
  expect(text.markdown).not.toMatch(/killer/i);
  expect(players.markdown(text.markdown)).toBe(text.markdown);
  const html = renderMarkdown(text.markdown, { ...text, pictures: {}, pathOf: String });
  expect(html).toMatch(/By <span>Ann<\/span>.*rank[^]*So they say/);
});
