import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { expect, ROSTER, test } from './app.ts';
import { arbiter, root } from './hosts.ts';
import { expectSound } from './looks.ts';

test('the sample opens, and a restart remembers it, its screen and the colours', async ({
  app,
}) => {
  await app.start();
  await app.button('Explore the sample').click();
  await app.go('Realms');
  await expect(app.page.getByRole('row', { name: /Tessaly/ })).toContainText('Maud Corvane');
  for (const item of ['Dark', 'Close campaign']) {
    await app.button(/^Campaign menu/).click();
    await app.page.getByRole('menuitem', { name: item }).click();
  }
  await expect(app.button('Explore the sample')).toBeVisible();

  await app.quit();
  await app.start();
  await app.button(/^The Salt Road/).click();
  await expect(app.page.getByRole('heading', { name: 'Realms', level: 1 })).toBeVisible();
  await expect(app.page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('a file that is not a campaign is refused by name, and the open one stays open', async ({
  app,
}) => {
  await app.startWith('roster');
  const foreign = join(app.home, 'letter.arbiter');
  writeFileSync(foreign, 'Dear Sir, this is not a campaign.');
  await app.button(/^Campaign menu/).click();
  await app.session.chooseCampaign(foreign, () =>
    app.page.getByRole('menuitem', { name: 'Open campaign…' }).click(),
  );
  await expect(app.page.getByRole('alert')).toContainText(
    'letter.arbiter is not an Arbiter campaign.',
  );
  expect(readFileSync(foreign, 'utf8')).toBe('Dear Sir, this is not a campaign.');
  await app.page.keyboard.press('Escape');
  await app.open('Oswin Thackeray');
});

test('a new campaign never replaces one of the same name', async ({ app }) => {
  await app.startWith('roster');
  await app.button(/^Campaign menu/).click();
  await app.page.getByRole('menuitem', { name: 'New campaign…' }).click();
  await app.page.getByRole('textbox', { name: 'Name' }).fill('Test');
  await app.button('Create').click();
  await expect(app.page.getByRole('alert')).toContainText('already exists');

  await app.page.getByRole('textbox', { name: 'Name' }).fill('Either/or');
  await app.button('Create').click();
  await expect(app.button('Campaign menu: Either/or')).toBeVisible();
  await expect(app.page.getByText('First steps')).toBeVisible();
});

test('a campaign can begin with an import, which ticks off the first steps that it covers', async ({
  app,
}) => {
  await app.start();
  await app.button('Import your notes').click();
  await app.box('Name').fill('Test');
  await app.button('Create').click();
  await app.box('Files to import').setInputFiles(ROSTER);
  await app.button('Import').click();
  await expect(app.dialog).toBeHidden();
  await app.go('Home');
  await expect(app.card('First steps')).toContainText('2 of 5 done');
  await expect(app.card('Recent entries').getByRole('link')).toHaveCount(8);
  await expect(app.page.getByRole('main').getByRole('region')).toHaveCount(2);
});

test('after a large import, Home says what came and what to do next', async ({ app }) => {
  const vault = join(app.home, 'Vault');
  mkdirSync(vault);
  for (const index of range(30)) writeFileSync(join(vault, `Tale ${index}.md`), 'Once.');
  writeFileSync(join(vault, 'prices.txt'), 'Salt, 2');
  arbiter('new', app.file);
  arbiter('import', app.file, vault);
  await app.start(app.file);
  await expect(app.card('First steps')).toContainText('0 of 5 done');
  await expect(app.card('Recent entries').getByRole('link')).toHaveText(Array(8).fill(/^Tale/));
  const lists = app.card('In this campaign').getByRole('link');
  await expect(lists).toHaveText(['30 notes', '1 file']);
  await expectSound(app.page);

  for (const id of range(1, 9)) app.call('entry.update', { id, set: { body: 'Twice.' } });
  await expect(app.card('First steps')).toBeHidden();
  await lists.first().click();
  await expect(app.box('Rows')).toHaveText('30 notes');
});

test('the home screen is whole when it first appears', async ({ app }) => {
  await app.startWith('sample');
  await app.page.addInitScript(() => {
    new MutationObserver(() => {
      window.firstSeen ??= document.querySelector('main')?.textContent;
    }).observe(document, { subtree: true, childList: true });
  });
  await app.page.reload();
  await app.go('Trash');
  await app.go('Home');
  const firstSeen = await app.page.evaluate(() => window.firstSeen);
  await expect.poll(() => app.page.getByRole('main').textContent()).toBe(firstSeen);
  expect(firstSeen).toContain('Coming up');
});

test('a start at a character shows the stat block before the rules have loaded', async ({
  app,
}) => {
  await app.startWith('roster');
  await app.open('Oswin Thackeray');
  const rules = Promise.withResolvers<void>();
  await app.page.route('**/sicarius-*.js', (route) => rules.promise.then(() => route.continue()));
  await app.page.reload({ waitUntil: 'commit' });
  await expect(app.button(/^Roll Might/)).toBeVisible();
  await expect(app.button('Edit Might')).toHaveCount(0);
  rules.resolve();
  await expect(app.button('Edit Might')).toHaveCount(1);
});

test('the script of the first screen holds no schemas', () => {
  const folder = join(import.meta.dirname, '../dist/renderer');
  const [script] = /assets\/[^"]+\.js/.exec(readFileSync(join(folder, 'index.html'), 'utf8'));
  const code = readFileSync(join(folder, script), 'utf8');
  expect(code.includes('Search or jump')).toBe(true);
  expect(code.includes('ZodObject'), 'A module of the first screen imports zod.').toBe(false);
});

test('nor does the host need zod to serve that screen', () => {
  const folder = join(root, 'dist/node');
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const parts = new Set(
    readdirSync(folder).filter((file) => read(file).includes('Open the address that Arbiter')),
  );
  expect(parts.size).toBe(1);
  for (const part of parts)
    for (const [, needed] of read(part).matchAll(/^const \w+ = require\("\.\/(part-.*)"\)/gm))
      parts.add(needed);
  expect(parts.size).toBeGreaterThan(1);
  expect([...parts].filter((part) => read(part).includes('ZodObject'))).toEqual([]);
});
