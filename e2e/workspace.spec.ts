import { blankPng } from '#electron/features/maps/testing.ts';
import { type App, expect, test } from './app.ts';
import { expectSound } from './looks.ts';

const tabs = (app: App) => app.page.getByRole('tablist', { name: 'Open tabs' }).getByRole('tab');
const choose = (app: App, name: string) =>
  app.page.getByRole('menuitem', { name, exact: true }).click();

test('tabs are opened, moved, closed and split, and are as they were after a restart', async ({
  app,
}) => {
  await app.startWith('nothing');
  const entries = ['Abbot', 'Baker', 'Cooper'].map((name) => ({ kind: 'npc', name }));
  app.call('entry.create', { entries });
  await app.go('Roster');
  await app
    .names()
    .getByText('Abbot')
    .click({ modifiers: ['ControlOrMeta'] });
  await app.names().getByText('Baker').click({ button: 'middle' });
  await app.names().getByText('Cooper').press('Shift+F10');
  await choose(app, 'Open at the side');
  await expect(tabs(app)).toHaveText(['Roster', 'Abbot', 'Baker', 'Cooper']);
  await tabs(app).nth(2).dragTo(tabs(app).first());
  await tabs(app).nth(2).click({ button: 'middle' });
  await expect(tabs(app)).toHaveText(['Baker', 'Roster', 'Cooper']);
  await expectSound(app.page, 'Side by side');

  await app.restart();
  const side = app.page.getByRole('complementary', { name: 'At the side' });
  await expect(side.getByRole('article', { name: 'Cooper' })).toBeVisible();
  await app.names().getByText('Baker').click({ button: 'right' });
  await choose(app, 'Move to the trash');
  await expect(tabs(app).first().getByTitle('In the trash')).toBeVisible();
  await app.button('Back').click();
  await app.page.keyboard.press('Alt+Shift+t');
  await expect(tabs(app)).toHaveText(['Baker', 'Home', 'Abbot', 'Cooper']);

  await app.page.setViewportSize({ width: 512, height: 350 });
  await expect(app.sidebar).toBeHidden();
  await app.button('Show the sidebar').click();
  await app.go('Tools');
  await expect(app.sidebar).toBeHidden();
  await expectSound(app.page, 'At twice the size');
});

test('Back and a change of tab keep the place in a page, and closing keeps what was typed', async ({
  app,
}) => {
  await app.startWith('nothing');
  const body = Array.from({ length: 80 }, (_, line) => `Line ${line}.`).join('\n\n');
  app.call('entry.create', { entries: [{ kind: 'note', name: 'Annals', body }] });
  await app.open('Annals');
  const screen = app.page.locator('.pane-body > .screen');
  const scrolled = () => screen.evaluate(({ scrollTop }) => Math.round(scrollTop));
  await app.page.getByText('Line 3.').hover();
  await app.page.mouse.wheel(0, 600);
  await expect.poll(scrolled).toBe(600);
  await app.go('Trash');
  await app.page.goBack();
  await app.page.keyboard.press('Alt+ArrowLeft');
  await expect.poll(scrolled).toBe(600);
  await app.page.getByText('Line 30.').dblclick({ position: { x: 8, y: 8 } });
  const selected = () => app.page.evaluate(() => String(getSelection()).trim());
  const place = [await scrolled(), 'Line'];
  await app.button('New tab').click();
  await tabs(app).first().click();
  await expect.poll(async () => [await scrolled(), await selected()]).toEqual(place);

  await app.box('Name').fill('Annals of the fen');
  await app.page.keyboard.press('Alt+w');
  await expect(tabs(app)).toHaveText(['Home']);
  await app.saved();
  expect(app.stored('Annals').name).toBe('Annals of the fen');
});

test('Ctrl+F searches the notes of the active side', async ({ app }) => {
  await app.startWith('nothing');
  const entries = ['Annals', 'Ballad'].map((name) => ({ kind: 'note', name, body: name }));
  app.call('entry.create', { entries });
  await app.open('Annals');
  await app.page.getByRole('link', { name: 'Story' }).click({ modifiers: ['Shift'] });
  const side = app.box('At the side');
  await side.getByRole('link', { name: 'Ballad' }).click();
  await expect(app.notes).toHaveCount(2);
  await app.page.keyboard.press('ControlOrMeta+f');
  await expect(side.getByLabel('Find', { exact: true })).toBeFocused();
});

test('an entry is dragged from the tree onto a map, a board and a place', async ({ app }) => {
  await app.startWith('nothing');
  const names = { npc: 'Abbot', map: 'Coast', board: 'Plot', place: 'Priory' };
  const entries = Object.entries(names).map(([kind, name]) => ({ kind, name }));
  const [abbot, map] = app.call('entry.create', { entries });
  app.call('picture.set', { id: map, base64: blankPng(800, 600).toString('base64') });
  const line = (name: string) => app.page.getByRole('treeitem', { name });
  await line('Coast').click();
  await expect(app.box('Map picture').locator('img')).toBeVisible();
  await line('Abbot').dragTo(app.box('Map picture'));
  await expect(app.button('Pin: Abbot')).toBeVisible();
  await line('Plot').click();
  await line('Abbot').dragTo(app.box('Canvas'));
  await expect(app.box('Card: Abbot')).toBeVisible();
  await app.button('Places', app.sidebar).click();
  await expect(app.page.getByRole('treeitem').first()).toHaveText('Priory');
  await line('Abbot').dragTo(line('Priory'));
  await expect(line('Abbot')).toHaveAttribute('aria-level', '2');
  expect(app.call('entry.get', { id: abbot }).path).toMatchObject([{ name: 'Priory' }]);
});

test('two entries that are dropped on a map or a board are undone as one', async ({ app }) => {
  await app.startWith('nothing');
  const names = { npc: 'Abbot', pc: 'Baker', map: 'Coast', board: 'Plot' };
  const entries = Object.entries(names).map(([kind, name]) => ({ kind, name }));
  const map = app.call('entry.create', { entries })[2];
  app.call('picture.set', { id: map, base64: blankPng(800, 600).toString('base64') });
  const line = (name: string) => app.page.getByRole('treeitem', { name });
  for (const [page, target, dropped] of [
    ['Coast', app.box('Map picture').locator('img'), app.button(/^Pin: /)],
    ['Plot', app.box('Canvas'), app.page.getByLabel(/^Card: /)],
  ] as const) {
    await line(page).click();
    await line('Abbot').click({ modifiers: ['ControlOrMeta'] });
    await line('Baker').click({ modifiers: ['ControlOrMeta'] });
    await line(page).click({ modifiers: ['ControlOrMeta'] });
    await line('Baker').dragTo(target, { force: true });
    await expect(dropped).toHaveCount(2);
    await app.button(/^Undo: /).click();
    await expect(dropped).toHaveCount(0);
  }
});

test('the palette opens beside and behind, and an entry is dropped on a note and a tab', async ({
  app,
}) => {
  await app.startWith('nothing');
  const [note, abbot] = app.call('entry.create', {
    entries: [
      { kind: 'note', name: 'Annals', body: 'Ask the' },
      { kind: 'pc', name: 'Abbot' },
      { kind: 'npc', name: 'Baker' },
    ],
  });
  const { keyboard } = app.page;
  const line = (name: string) => app.page.getByRole('treeitem', { name });
  await app.open('Annals');
  await line('Abbot').dragTo(app.notes.getByText('Ask the'));
  await expect(app.notes).toContainText('Abbot');
  await keyboard.press('ControlOrMeta+f');
  await keyboard.press('Escape');
  await keyboard.type(' now');
  await keyboard.press('Alt+w');
  await app.saved();
  expect(app.call('entry.get', { id: note }).body).toBe(`Ask the [[#${abbot}]] now`);

  await line('Annals').dragTo(tabs(app).first());
  await expect(tabs(app)).toHaveText(['Home', 'Annals']);
  for (const [name, keys] of [
    ['Baker', 'ControlOrMeta+Enter'],
    ['Abbot', 'Shift+Enter'],
  ]) {
    await keyboard.press('ControlOrMeta+k');
    await app.box('Search entries and actions').fill(name);
    await keyboard.press(keys);
    await expect(tabs(app).getByText(name)).toBeVisible();
  }
  const side = app.page.getByRole('complementary', { name: 'At the side' });
  await expect(side.getByRole('region', { name: /stat block/ })).toContainText('No numbers yet');
});
