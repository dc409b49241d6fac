import { readFileSync, renameSync, rmSync, statSync, truncateSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from './app.ts';
import { arbiter } from './hosts.ts';
import { expectSound } from './looks.ts';

const backup = (app, occasion) => app.page.getByRole('row', { name: occasion });

async function writeInNix(app) {
  await app.startWith('roster');
  await app.open('Nix');
  await app.write();
  await app.notes.fill('');
  await app.saved();
}

test('a backup is made unasked, restored, taken back, and opened as a copy', async ({ app }) => {
  await app.startWith('roster');
  await app.go('Backups');
  await expect(backup(app, 'Before an import')).toBeVisible();
  await expect(backup(app, 'On opening')).toContainText('Import roster', { timeout: 30_000 });
  await app.button('Back up now').click();
  await expect(backup(app, 'At your request')).toBeVisible();
  await expectSound(app.page);

  await app.open('Nix');
  await app.fill('Name', 'Nix the Late');
  await app.go('Backups');
  await app.button('Restore', backup(app, 'At your request')).click();
  await expect(backup(app, 'Before a restore')).toContainText('Nix the Late');
  expect(app.stored('Nix').name).toBe('Nix');
  await app.button('Restore', backup(app, 'Before a restore')).click();
  await expect(backup(app, 'Before a restore')).toHaveCount(2);
  expect(app.stored('Nix').name).toBe('Nix the Late');

  await app.button('Open a copy', backup(app, 'At your request')).click();
  await expect(app.button(/^Campaign menu: Test as of /)).toBeVisible();
  await app.open('Nix');
  await expect(app.box('Name')).toHaveValue('Nix');
  expect(app.stored('Nix').name).toBe('Nix the Late');
});

test('a file that is cut short is refused untouched, and its backup holds the last typing', async ({
  app,
}) => {
  await writeInNix(app);
  await app.page.keyboard.type('the duke lies');
  await app.quit();
  truncateSync(app.file, 50_000);
  const bytes = readFileSync(app.file);

  await app.start();
  await app.button(/^Test/).click();
  await expect(app.card('This campaign cannot be used')).toContainText('damaged or cut short');
  expect(readFileSync(app.file).equals(bytes)).toBe(true);
  await app.button('Restore the backup').click();
  await expect(app.button('Campaign menu: Test')).toBeVisible();
  await app.open('Nix');
  await expect(app.card('Notes')).toContainText('the duke lies');
});

test('typing outlasts a file that is taken away and replaced while open', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows lets nobody move an open file.');
  await writeInNix(app);
  const theirs = arbiter('backup', app.file).replace('Wrote ', '').trim();
  renameSync(app.file, `${app.file}.conflict`);
  await expect(app.card('This campaign cannot be used')).toContainText('moved or deleted');
  await app.page.keyboard.type('the duke lies');
  await expect(app.box('Save status')).toHaveText('Not saved');
  await expectSound(app.page);

  renameSync(theirs, app.file);
  await expect(app.card('About this campaign’s file')).toContainText('was replaced');
  await app.button('Try again').click();
  await app.saved();
  expect(app.stored('Nix').body).toBe('the duke lies');
});

test('typing that could not be saved outlasts the screen starting again', async ({ app }) => {
  await writeInNix(app);
  const other = new Database(app.file);
  other.exec('BEGIN IMMEDIATE');
  await app.notes.fill('the duke lies');
  await expect(app.box('Save status')).toHaveText('Not saved', { timeout: 20_000 });
  other.exec('ROLLBACK').close();

  app.page.on('dialog', (dialog) => void dialog.accept());
  await app.page.reload();
  const stranded = app.card('Typing that was not saved');
  await expect(stranded.getByRole('textbox')).toHaveValue('the duke lies');
  await app.button('Discard it').click();
  await app.page.reload();
  await app.saved();
  await expect(stranded).toBeHidden();
});

test('a backup that has lost its pictures is restored only when the user does without them', async ({
  app,
}) => {
  await app.startWith('sample');
  await app.quit();
  const backupFile = arbiter('backup', app.file).replace('Wrote ', '').trim();
  rmSync(join(dirname(backupFile), 'pictures'), { recursive: true });
  truncateSync(app.file, 0);

  await app.start();
  await app.page
    .getByRole('button', { name: basename(app.file) })
    .first()
    .click();
  await app.button('Restore the backup').click();
  await expect(app.card('Pictures are missing from this backup')).toContainText(
    /lacks \d+ pictures or files/,
  );
  expect(statSync(app.file).size).toBe(0);
  await app.button('Go on without them').click();
  await expect(app.button(/^Campaign menu/)).toBeVisible();
  await app.open('Tessaly');
  expect(arbiter('check', app.file)).toContain('is sound');
});
