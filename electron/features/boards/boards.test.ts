import { expect, test } from 'vitest';
import { withContents } from '#shared/features/boards/geometry.ts';
import { blankPng } from '#electron/features/maps/testing.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';

const BOX = { x: 0, y: 0, width: 200, height: 100 };
const REVEALED = { visibility: 'players' } as const;

function board() {
  const campaign = testCampaign();
  const { add, call } = campaign;
  const id = add('board', 'Plot');
  return {
    ...campaign,
    id,
    card: (text, type = 'text') => call('card.add', { boardId: id, type, text, ...BOX }),
    read: () => call('board.get', { id }),
  };
}

test('each change is one step of undo, and removing a card takes its arrows', () => {
  const { call, card, id, read, restart } = board();
  const [from, to] = [card('Knife'), card('Butler')];
  const arrow = call('arrow.add', { from, to, label: 'owned by' });
  const before = read();
  for (const [command, input] of [
    ['board.arrange', { id, cards: [from, to].map((one) => ({ ...BOX, id: one, x: 50 })) }],
    ['board.color', { id, cardIds: [from], arrowIds: [arrow], color: '2' }],
    ['arrow.update', { id: arrow, set: { fromHead: true } }],
    ['board.remove', { id, cardIds: [to] }],
  ]) {
    call(command, input);
    expect(read()).not.toEqual(before);
    call('history.undo', {});
    expect(read()).toEqual(before);
  }
  call('board.remove', { id, cardIds: [to] });
  restart();
  expect(read()).toMatchObject({ cards: [{ title: 'Knife' }], arrows: [] });
});

test('cards and labels are searched and linked, and outlast the entries that they show', () => {
  const { add, call, card, id, read } = board();
  const butler = add('npc', 'Butler');
  call('arrow.add', {
    from: card('# Hemlock'),
    to: card(`[[#${butler}]]`, 'file'),
    label: 'brewed',
  });
  for (const text of ['hemlock', 'brewed']) expect(call('search', { text })[0].id).toBe(id);
  expect(JSON.stringify(call('link.backlinks', { id: butler }))).toContain('Plot');
  call('trash.add', { ids: [butler] });
  call('trash.empty', {});
  expect(read()).toMatchObject({ cards: [{ title: 'Hemlock' }, { target: null }], arrows: [{}] });
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('the card of an entry carries its portrait', () => {
  const { add, call, card, read } = board();
  const butler = add('npc', 'Butler');
  call('picture.set', { id: butler, base64: blankPng(2, 2).toString('base64') });
  card(`[[#${butler}]]`, 'file');
  expect(read().cards[0].target.picture).toMatch(/^\w{64}$/);
});

test('players get no hidden board, hidden entry or secret, nor an arrow that leads to one', () => {
  const { add, call, card, id } = board();
  const clue = card('Mud %%from the CANARY farm%%');
  const known = card(`[[#${add('npc', 'Cook', REVEALED)}]]`, 'file');
  const unseen = [
    card(`[[#${add('npc', 'CANARY')}]]`, 'file'),
    card('[[CANARY to come]]', 'file'),
    card('> [!secret] CANARY'),
    call('card.add', { boardId: id, type: 'group', text: '%%CANARY%%', ...BOX, x: 900 }),
    call('card.add', { boardId: id, type: 'text', text: 'CANARY', ...BOX, x: 900 }),
  ];
  for (const to of unseen) call('arrow.add', { from: clue, to, label: 'CANARY' });
  call('arrow.add', { from: clue, to: known, label: '%%CANARY%%' });
  call('arrow.add', { from: known, to: clue, label: 'left %%CANARY%%' });
  expect(() => call('players.board', { id })).toThrow('Players know of no such entry.');

  call('entry.reveal', { ids: [id], ...REVEALED });
  const seen = call('players.board', { id });
  expect(seen).toMatchObject({
    cards: [{ title: 'Mud' }, { title: 'Cook' }],
    arrows: [{ title: 'left' }],
  });
  const printed = call('players.document', { document: 'board', ids: [id] });
  expect(printed.parts[0].svg).toContain('2. Cook');
  expect(JSON.stringify([seen, printed])).not.toContain('CANARY');
});

test('the words of a card stay text in its drawing', () => {
  const { call, card, id } = board();
  card('<img src=x> & co');
  const [{ svg }] = call('print.document', { document: 'board', ids: [id] }).parts;
  expect(svg).toContain('&lt;img src=x&gt; &amp; co');
});

test('bad input is refused with its cause', () => {
  const { add, call, card, id } = board();
  const from = card('One');
  const elsewhere = call('card.add', { boardId: add('board', 'Other'), type: 'text', ...BOX });
  for (const to of [from, elsewhere])
    expect(() => call('arrow.add', { from, to })).toThrow('two cards of one board');
  expect(() => call('board.get', { id: add('note', 'Plans') })).toThrow('Plans is not a board.');
  expect(() => call('board.color', { id, cardIds: [from], color: 'url(x)' })).toThrow('A colour');
});

test('a group carries what lies wholly inside it', () => {
  const group = { type: 'group', x: 0, y: 0, width: 300, height: 300 };
  const [inside, astride] = [50, 150].map((x) => ({ ...BOX, type: 'text', x }));
  expect(withContents([group, inside, astride], (card) => card === group)).toEqual([group, inside]);
});
