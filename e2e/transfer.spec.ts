import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { type App, expect, test } from './app.ts';
import { expectSound } from './looks.ts';
import { arbiter } from './hosts.ts';

const PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

function writeVault(app: App, files: Record<string, string | Buffer>) {
  const vault = join(app.home, 'World');
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(vault, path)), { recursive: true });
    writeFileSync(join(vault, path), content);
  }
  return vault;
}

/** A drop from the file manager, as the browser itself delivers one. */
async function drop(page: Page, path: string) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  const send = (type) => browser.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  await send('dragEnter');
  // A drop counts only once the page has answered a hover.
  await expect(async () => {
    await send('dragOver');
    await expect(page.getByText('Drop to preview an import')).toBeVisible({ timeout: 500 });
  }).toPass();
  await send('dragOver');
  await send('drop');
}

async function exportAs(app: App, format: string) {
  await app.page.getByRole('radio', { name: format }).check();
  await app.button('Export').click();
  const out = await app.box('It is here').inputValue();
  await app.button('Done').click();
  return out;
}

test('a dropped vault is previewed, imported, updated and undone', async ({ app }) => {
  await app.startWith('nothing');
  const vault = writeVault(app, {
    'Cast/Vex.md': 'Drinks at [[Heron#Cellar|the inn]] with [[Nobody]].\n\n![[old_face.gif]]',
    'Locations/Heron.md': 'Damp.',
    'art/old_face.gif': PIXEL,
    '.trash/Old.md': '',
  });
  await drop(app.page, vault);
  const dialog = app.page.getByRole('dialog');
  await expect(dialog).toContainText('World, 3 files · Markdown vault');
  await expect(dialog).toContainText('Links that lead nowhere keep their words: Nobody.');
  await app.box('Cast goes to').selectOption('NPC');
  await expect(dialog).toContainText('This creates 1 place, 1 NPC, 1 file.');
  await expectSound(app.page);
  await app.button('Import').click();
  await expect(dialog).toBeHidden();

  await app.restart();
  await app.open('Vex');
  await expect(
    app.page.getByRole('article').locator('img[src^="thumbnails/"], img[src^="pictures/"]'),
  ).toBeAttached();
  await app.page.getByRole('article').getByText('the inn').click();
  await expect(app.page.getByRole('article', { name: 'Heron' })).toContainText('Damp.');

  writeVault(app, { 'Locations/Heron.md': 'Dry at last.' });
  await app.transfer('Import…');
  await app.box('Folder to import').setInputFiles(vault);
  await expect(app.page.getByRole('dialog')).toContainText('until you choose to update: Heron.');
  await expect(app.button('Import')).toBeDisabled();
  await app.box('What the campaign has already').selectOption('update');
  await app.button('Import').click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await app.open('Heron');
  await expect(app.page.getByRole('article', { name: 'Heron' })).toContainText('Dry at last.');
  await app.undo();
  await expect(app.page.getByRole('article', { name: 'Heron' })).toContainText('Damp.');
});

test('a dropped Foundry world gives an actor whose attack rolls, and a map with its pin', async ({
  app,
}) => {
  await app.startWith('nothing');
  const bite = {
    name: 'Bite',
    type: 'weapon',
    system: {
      description: {
        value:
          '<p>The [[lookup @name lowercase]] bites. [[/attack extended]]. [[/damage average extended]].</p>',
      },
      damage: { base: { number: 1, denomination: 8, types: ['piercing'] } },
      activities: { a: { attack: { ability: 'str' }, damage: { includeBase: true } } },
    },
  };
  const system = { abilities: { str: { value: 16 } } };
  const notes = [{ x: 3000, y: 2300, text: 'The lair' }];
  const world = writeVault(app, {
    'data/actors.db': JSON.stringify({
      _id: 'a',
      name: 'Drake',
      type: 'npc',
      system,
      items: [bite],
    }),
    'data/scenes.db': JSON.stringify({
      _id: 's',
      name: 'Marsh',
      grid: 100,
      img: 'marsh.gif',
      notes,
    }),
    'marsh.gif': PIXEL,
  });
  await drop(app.page, world);
  await app.button('Import').click();
  await expect(app.dialog).toBeHidden();

  await app.restart();
  await app.open('Drake');
  const article = app.page.getByRole('article');
  await expect(article).toContainText('The drake bites. Melee Attack Roll: +5');
  await article.getByRole('button', { name: /1d8 \+ 3/ }).click();
  await expect(app.page.getByText(/1d8 \+ 3: \[\d\] \+ 3 =/)).toBeVisible();
  await app.open('Marsh');
  await expect(article.getByText('The lair').first()).toBeVisible();
});

test("the players' site works from disk, and a pack goes to another campaign", async ({
  app,
  context,
}) => {
  await app.startWith('sample');
  app.call('entry.create', {
    entries: [
      {
        kind: 'npc',
        name: 'Éowyr Søndergaard',
        visibility: 'players',
        body: 'Keeps bees for [[Pell Tansy]]. %%CANARY%%',
      },
      { kind: 'npc', name: 'Canary Wharf' },
    ],
  });
  await app.go('Roster');
  await app.button('Export…').click();
  await app.page.getByRole('checkbox', { name: /^For players/ }).check();
  await expect(app.dialog).toContainText(/It leaves out \d+ hidden entries/);
  await expectSound(app.page);
  const site = await exportAs(app, 'Website');

  const page = await context.newPage();
  page.on('console', (message) => message.type() === 'error' && app.faults.push(message.text()));
  await page.goto(pathToFileURL(join(site, 'index.html')).href);
  await expectSound(page);
  await page.getByRole('searchbox').fill('canary');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toHaveText('0 pages found.');
  await page.getByRole('searchbox').fill('sonderg bees');
  await page.getByRole('link', { name: 'Éowyr Søndergaard' }).click();
  await page.getByRole('link', { name: 'Pell Tansy' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pell Tansy');
  await expectSound(page);
  await page.close();

  await app.box('Select Aldous Corvane').check();
  await app.button('Export…', app.page.getByRole('toolbar')).click();
  const pack = await exportAs(app, 'JSON');
  const other = join(app.home, 'Other.arbiter');
  arbiter('new', other);
  await app.quit();
  await app.start(other);
  await drop(app.page, pack);
  await expect(app.page.getByRole('dialog')).toContainText('Arbiter pack');
  await app.button('Import').click();
  await app.go('Roster');
  await expect(app.names()).toHaveText(['Aldous Corvane']);
});

test('Enter exports, and a refusal goes once the name is mended', async ({ app }) => {
  await app.startWith('roster');
  writeFileSync(join(app.home, 'Taken.json'), '');
  await app.go('Roster');
  await app.button('Export…').click();
  await app.page.getByRole('radio', { name: 'JSON' }).check();
  await expect(app.box('Name')).toHaveValue(/json$/);
  await app.box('Name').fill('Taken.json');
  await app.page.keyboard.press('Enter');
  await expect(app.dialog.getByRole('alert')).toContainText('Taken.json');
  await app.box('Name').fill('Free.json');
  await expect(app.dialog.getByRole('alert')).toBeHidden();
  await app.page.keyboard.press('Enter');
  await expect(app.box('It is here')).toHaveValue(/Free\.json$/);
});
