import { type App, expect, test } from './app.ts';

const card = (app: App, name: string) => app.box(`Card: ${name}`);

async function stored(app: App) {
  const [{ id }] = await app.call('search', { text: 'Plot' });
  return app.call('board.get', { id });
}

async function newBoard(app: App) {
  await app.startWith('nothing');
  await app.create('Boards', 'board', 'Plot');
}

async function write(app: App, label: string, text: string) {
  await expect(app.box(label)).toBeFocused();
  await app.page.keyboard.type(text);
  await app.page.keyboard.press('Escape');
  await app.saved();
}

async function drag(app: App, from, to) {
  const { mouse } = app.page;
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 20 });
  await mouse.up();
}

test('cards are written, joined, grouped and dragged, and are there after a restart', async ({
  app,
}) => {
  await newBoard(app);
  for (const [text, x] of [
    ['Knife', 60],
    ['Butler', 380],
  ] as const) {
    await app.box('Canvas').dblclick({ position: { x, y: 260 } });
    await write(app, 'Text of the card', text);
  }
  await card(app, 'Knife').click();
  const [knife, butler] = [
    await card(app, 'Knife').boundingBox(),
    await card(app, 'Butler').boundingBox(),
  ];
  await drag(app, { x: knife.x + 240, y: knife.y + 60 }, { x: butler.x + 120, y: butler.y + 60 });
  await write(app, 'Label of the arrow', 'owned by');

  await card(app, 'Knife').click();
  await app.button('Group').click();
  await write(app, 'Name of the group', 'Clues');
  const before = await stored(app);
  await drag(app, { x: knife.x + 150, y: knife.y - 25 }, { x: knife.x + 150, y: knife.y - 125 });
  await expect
    .poll(async () => (await stored(app)).cards[0].y)
    .toBeLessThan(before.cards[0].y - 80);
  await app.undo();
  await expect.poll(() => stored(app)).toEqual(before);

  await app.restart();
  await app.open('Plot');
  await expect(app.box('Group: Clues')).toBeVisible();
  await expect(app.box('Canvas').getByText('owned by')).toBeVisible();
});

test('the keyboard selects, moves, resizes, joins and removes cards', async ({ app }) => {
  await newBoard(app);
  const { keyboard } = app.page;
  for (const text of ['Knife', 'Butler']) {
    await app.button('Text').press('Enter');
    await write(app, 'Text of the card', text);
  }
  await keyboard.press('Escape');
  const [{ x, height }] = (await stored(app)).cards;
  await card(app, 'Knife').press('Space');
  for (const key of ['ArrowRight', 'ArrowRight', 'Shift+ArrowDown']) await keyboard.press(key);
  await app.button('Red').press('Enter');
  await app.box('Draw an arrow to').selectOption({ label: 'Butler' });
  await write(app, 'Label of the arrow', 'owned by');
  expect(await stored(app)).toMatchObject({
    cards: [{ x: x + 40, height: height + 20, color: '1' }, {}],
    arrows: [{ label: 'owned by' }],
  });
  await keyboard.press('Control+a');
  await keyboard.press('Delete');
  await expect.poll(() => stored(app)).toEqual({ cards: [], arrows: [] });
});
