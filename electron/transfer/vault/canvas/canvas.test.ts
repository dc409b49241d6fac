import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, picture, transferring } from '../../testing.ts';

const node = (id, type, more) => ({ id, type, x: 0, y: -20, width: 200, height: 100, ...more });

const CANVAS = {
  nodes: [
    node('a', 'group', { label: 'Suspects', background: 'wall.png', color: '#aa0000' }),
    node('b', 'file', { file: 'People/Cook.md', subpath: '#Alibi', color: '4' }),
    node('c', 'text', { text: 'Saw [[Cook]] %%lie%%', styleAttributes: { shape: 'pill' } }),
    node('d', 'link', { url: 'https://example.com/map' }),
    node('e', 'file', { file: 'Art/knife.gif' }),
    node('f', 'file', { file: 'Gone/Butler.md' }),
    node('g', 'sticker', { emoji: 'skull', color: 'teal' }),
  ],
  edges: [
    { id: 'x', fromNode: 'b', fromSide: 'top', toNode: 'c', label: 'fears', weight: 2 },
    { id: 'y', fromNode: 'c', toNode: 'e', fromEnd: 'arrow', toEnd: 'none' },
  ],
  metadata: { version: '1.0' },
};
const VAULT = {
  'People/Cook.md': '## Alibi\nIn the kitchen. See [[Murder.canvas]].',
  'Art/knife.gif': picture(),
  'Plots/Murder.canvas': CANVAS,
};

function campaign() {
  const made = transferring();
  const idOf = (text, kind) => made.call('search', { text, kinds: [kind] })[0].id;
  return { ...made, idOf, board: () => made.call('board.get', { id: idOf('Murder', 'board') }) };
}

test('a canvas in a vault becomes a hidden board, and is exported at its path as it came', async () => {
  const { load, save, board, get, idOf } = campaign();
  await load(VAULT);
  const id = idOf('Murder', 'board');
  expect(get(id)).toMatchObject({ name: 'Murder', visibility: 'hidden' });
  const { cards } = board();
  expect(get(cards[1].target.id).body).toContain(`[[#${id}`);
  expect(cards[4].text).toMatch(/^!\[\]\(picture:/);
  expect(JSON.parse(filesIn(await save('markdown'))['Plots/Murder.canvas'])).toEqual(CANVAS);
});

test('a canvas alone finds entries by name, and is known when it comes again', async () => {
  const { add, load, board } = campaign();
  const cook = add('npc', 'Cook');
  const { warnings } = await load({ 'Murder.canvas': CANVAS });
  expect(warnings.join()).toContain('Cards of an unknown type');
  expect(board().cards[1].target.id).toBe(cook);
  expect((await load({ 'Murder.canvas': CANVAS })).created).toEqual({});
});

test('a canvas that was edited after its export updates its board', async () => {
  const { call, load, save, board, get, idOf } = campaign();
  await load(VAULT);
  const id = idOf('Murder', 'board');
  call('entry.update', { id, set: { body: 'Run this first.' } });
  const out = await save('markdown');
  writeFileSync(
    join(out, 'Plots/Murder.canvas'),
    JSON.stringify({ nodes: CANVAS.nodes.slice(1, 3) }),
  );
  await load(out, { existing: 'update' });
  expect(board()).toMatchObject({ cards: [{ title: 'Cook' }, {}], arrows: [] });
  expect(get(id).body).toBe('Run this first.');
});

test('the players’ canvas holds no hidden entry, secret or unknown key', async () => {
  const { call, load, save, idOf } = campaign();
  await load(VAULT);
  call('entry.reveal', { ids: [idOf('Murder', 'board')], visibility: 'players' });
  const files = filesIn(await save('markdown', { players: true }));
  const written = String(files['Boards/Murder.canvas']);
  expect(written).toContain('Suspects');
  expect(written).not.toMatch(/People|Butler|lie|fears|pill|metadata|knife/);
});

test.each([
  ['{"nodes": [', 'is not JSON'],
  ['[]', 'not a JSON Canvas'],
  [{ nodes: {} }, 'Its cards are not a list.'],
  [{ nodes: [node('a', 'text', { x: 'left' })] }, 'card 1 has a bad "x": it must be a number.'],
  [{ nodes: [node('a', 'text'), node('a', 'text')] }, 'Two of its cards have the id "a".'],
  [
    { nodes: Array.from({ length: 5001 }, () => 0) },
    'It has 5,001 cards, and a board holds at most 5,000.',
  ],
])('a bad canvas is refused with its cause, but spoils no vault: %#', async (bad, cause) => {
  const { load } = campaign();
  await expect(load({ 'Bad.canvas': bad })).rejects.toThrow(cause);
  const { created, warnings } = await load({ 'Bad.canvas': bad, 'Note.md': 'Text' });
  expect(created).toEqual({ note: 1, file: 1 });
  expect(warnings.join()).toContain(cause);
});
