import AxeBuilder from '@axe-core/playwright';
import { type App, expect, test } from './app.ts';

const tree = (app: App) => app.page.getByRole('tree');
const line = (app: App, name: string) => tree(app).getByRole('treeitem', { name, exact: true });
const pathOf = (app: App, name: string) =>
  app
    .stored(name)
    .folders.map((folder) => folder.name)
    .join('/');

async function startWithNotes(app: App, names: string[]) {
  await app.startWith('nothing');
  app.call('entry.create', { entries: names.map((name) => ({ kind: 'note', name })) });
}

test('entries are dragged into a new folder, which is revealed and stays open over a restart', async ({
  app,
}) => {
  await startWithNotes(app, ['Abbey', 'Bridge', 'Crypt']);
  await app.button('New…').click();
  await app.page.getByRole('menuitem', { name: 'New folder' }).click();
  await app.box('New name').fill('Sites');
  await app.page.keyboard.press('Enter');
  await expect(line(app, 'Sites')).toBeVisible();
  await line(app, 'Abbey').click();
  await line(app, 'Crypt').click({ modifiers: ['ControlOrMeta'] });
  await expect(line(app, 'Crypt')).toHaveAttribute('aria-selected', 'true');
  await line(app, 'Crypt').dragTo(line(app, 'Sites'));
  await expect(tree(app).getByRole('treeitem', { level: 2 })).toHaveText(['Abbey', 'Crypt']);
  await expect(app.button('Folder: Sites')).toBeVisible();
  expect(
    (await new AxeBuilder({ page: app.page }).include('.sidebar').analyze()).violations,
  ).toEqual([]);

  await line(app, 'Sites').click({ button: 'right' });
  await app.page.getByRole('menuitem', { name: 'Reveal all to players' }).click();
  await expect(app.button('Revealed to players')).toBeVisible();
  await app.restart();
  await expect(line(app, 'Crypt')).toBeVisible();
  await app.undo();
  expect(app.stored('Crypt').visibility).toBe('hidden');
});

test('a long tree is walked, renamed and filed by keyboard', async ({ app }) => {
  await startWithNotes(
    app,
    Array.from({ length: 600 }, (_, index) => `Leaf ${index + 1}`),
  );
  const press = async (...keys: string[]) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  await expect(line(app, 'Leaf 1')).toBeVisible();
  await tree(app).focus();
  await press('End', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Alt+m');
  await app.dialog.getByLabel('Folder', { exact: true }).fill('Late/Leaves');
  await press('Enter');
  await expect(line(app, 'Leaf 598')).toHaveAttribute('aria-level', '3');
  await press('ArrowLeft', 'F2');
  await app.box('New name').fill('Autumn');
  await press('Enter');
  await expect(line(app, 'Autumn')).toBeVisible();
  expect(pathOf(app, 'Leaf 600')).toBe('Late/Autumn');

  await app.page.keyboard.type('leaf 30');
  await press('Enter');
  await expect(app.box('Name')).toHaveValue('Leaf 30');
  await press('Shift+F10');
  await expect(app.page.getByRole('menu').locator(':scope:focus-within')).toBeVisible();
  await press('Escape', 'Delete');
  await expect(line(app, 'Leaf 30')).toBeHidden();
});

test('a name that is being typed in the tree is a draft, and is saved on quitting', async ({
  app,
}) => {
  await startWithNotes(app, ['Abbey']);
  await line(app, 'Abbey').click();
  await tree(app).press('F2');
  await app.box('New name').fill('Priory');
  await expect(app.box('Save status')).toHaveText('Editing…');
  await app.restart();
  await expect(line(app, 'Priory')).toBeVisible();
});

test('an NPC becomes a note and changes back with their sheet, and is duplicated', async ({
  app,
}) => {
  await app.startWith('roster');
  const { sheets } = app.stored('Oswin Thackeray');
  await app.open('Oswin Thackeray');
  await app.choose('Kind', 'note');
  await expect(app.page.locator('.entry-header')).toContainText('Note');
  await app.choose('Kind', 'npc');
  await app.button('More for this entry').click();
  await app.page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await expect(app.box('Name')).toHaveValue('Oswin Thackeray (copy)');
  expect(app.stored('Oswin Thackeray (copy)').sheets).toEqual(sheets);
});
