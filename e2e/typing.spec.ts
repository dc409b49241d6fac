import Database from 'better-sqlite3';
import { expect, test } from './app.ts';

test.beforeEach(async ({ app }) => {
  await app.startWith('roster');
  await app.open('Nix');
  await app.write();
  await app.notes.fill('');
  await app.saved();
});

test('typing survives opening another entry at once, and quitting at once', async ({ app }) => {
  await app.page.keyboard.type('the duke lies');
  await app.page.getByRole('treeitem', { name: 'Harl Dunnage' }).click();
  await app.page.getByRole('treeitem', { name: 'Nix' }).click();
  await expect(app.card('Notes')).toContainText('the duke lies');

  await app.write();
  await expect(app.notes).toBeFocused();
  await app.page.keyboard.type(' about everything');
  await app.quit();
  expect(app.stored('Nix').body).toBe('the duke lies about everything');
});

test('a run of typing is one step, which Ctrl+Z takes back in the box itself', async ({ app }) => {
  await app.notes.blur();
  await app.notes.pressSequentially('the duke lies', { delay: 15 });
  await app.undo();
  await expect(app.notes).not.toContainText('duke');
  await app.page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(app.notes).toHaveText('the duke lies');
  // Sooner than the first notice would go by itself.
  await expect(app.page.getByText(/^(Un|Re)done: /)).toHaveText([/^Redone/], { timeout: 3000 });
});

test('a change from outside shows up without disturbing what is being typed', async ({ app }) => {
  await app.page.keyboard.type('half a ');
  app.call('entry.create', {
    entries: [{ kind: 'item', name: 'Skeleton key', placeId: app.stored('Nix').id }],
  });
  await app.page.keyboard.type('thought');
  await expect(app.card('Possessions')).toContainText('Skeleton key');
  await expect(app.notes).toHaveText('half a thought');
  await app.saved();
  expect(app.stored('Nix').body).toBe('half a thought');
});

test('"Saved" waits for the commit, and a failed or stale write keeps the draft', async ({
  app,
}) => {
  const other = new Database(app.file);
  other.exec('BEGIN IMMEDIATE');
  await app.page.keyboard.type('mine');
  await expect(app.box('Save status')).toHaveText('Saving…');
  await expect(app.page.getByRole('alert')).toContainText('in use by another program');
  await expect(app.box('Save status')).toHaveText('Not saved');
  other.exec('ROLLBACK').close();

  await app.page.getByRole('treeitem', { name: 'Harl Dunnage' }).click();
  app.call('entry.update', { id: app.stored('Nix').id, set: { body: 'theirs' } });
  await app.page.getByRole('treeitem', { name: 'Nix' }).click();
  await expect(app.notes).toHaveText('mine');
  await app.button('Try again').click();
  await expect(app.page.getByRole('alert')).toContainText('changed somewhere else');
  expect(app.stored('Nix').body).toBe('theirs');
  await app.button('Keep mine').click();
  await app.saved();
  expect(app.stored('Nix').body).toBe('mine');
});

test('text past a limit is refused, but kept until it is discarded', async ({ app }) => {
  const long = 'A very long name. '.repeat(12);
  await app.box('Name').fill(long);
  await expect(app.page.getByRole('alert')).toHaveText('A name can hold at most 200 characters.');
  await app.go('Realms');
  await app.button('Not saved').click();
  await expect(app.box('What you typed')).toHaveValue(long);
  await app.button('Discard mine').click();
  await app.saved();
  expect(app.stored('Nix').name).toBe('Nix');
});

test('keys that follow Ctrl+Z at once land in the undone text', async ({ app }) => {
  for (const box of [app.notes, app.box('Name')]) {
    await box.blur();
    await box.click();
    await app.page.keyboard.press('End');
    await app.page.keyboard.type(' AB');
    await app.page.keyboard.press('ControlOrMeta+z');
    await app.page.keyboard.type('CD');
    await expect(
      box.and(app.page.locator('[value$=CD], :text("CD"), :has-text("CD")')),
    ).toBeVisible();
    await app.saved();
  }
  expect(app.stored('NixCD')).toMatchObject({ name: 'NixCD', body: 'CD' });
});

test('an alias that was never entered is saved on leaving', async ({ app }) => {
  await app.edit('Aliases');
  await app.page.getByRole('combobox', { name: 'Aliases' }).pressSequentially('The Gatekeeper');
  await app.quit();
  expect(app.stored('Nix').aliases).toEqual(['The Gatekeeper']);
});

test('Enter in a picker takes the match for what was typed, however early it comes', async ({
  app,
}) => {
  await app.opener('Birth realm').click();
  await expect(app.page.getByRole('listbox')).toContainText('Hollow March');
  await expect(app.box('Find by name')).toBeFocused();
  await app.box('Find by name').evaluate(async (box) => {
    document.execCommand('insertText', false, 'Vael');
    await Promise.resolve();
    box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', code: 'Enter', bubbles: true }));
  });
  await expect(app.button('Birth realm: Vael')).toBeFocused();
  await app.page.keyboard.press('Enter');
  await expect(app.box('Find by name')).toBeFocused();
  await app.page.keyboard.press('Tab');
  await expect(app.box('Find by name')).toBeHidden();
  await expect(app.card('Details').locator(':focus')).toHaveAccessibleName(/^Edit (?!Birth)/);
});
