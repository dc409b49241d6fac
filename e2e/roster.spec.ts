import { readFileSync } from 'node:fs';
import { expect, test } from './app.ts';

test.beforeEach(async ({ app }) => {
  await app.startWith('roster');
  await app.go('Roster');
});

async function filterBy(app, column, value) {
  await app.page.getByRole('combobox', { name: `Filter by ${column}` }).focus();
  await app.page.keyboard.type(value);
  await app.page.getByRole('option', { name: value }).click();
  await app.page.keyboard.press('Escape');
}

async function chooseColumn(app, menu, name) {
  await app.button(menu).click();
  await app.box('Find a stat, skill or field').fill(name);
  await app.page.getByRole('option').first().click();
  await app.page.keyboard.press('Escape');
}

test('sorts, filters, picks columns and keeps a view', async ({ app }) => {
  await app.button('Life').click();
  await expect(app.names().first()).toHaveText('Harl Dunnage');
  await expect(app.names().last()).toHaveText('The Ferryman');
  await app.button('Life of Harl Dunnage: 305').click();
  await expect(app.dialog).toContainText('2 × EN + MI + MAS');
  await app.page.keyboard.press('Escape');

  await filterBy(app, 'Realm', 'Vael');
  await filterBy(app, 'Tags', 'court');
  await expect(app.names()).toHaveText(['Oswin Thackeray', 'Ysolde Marr']);
  await filterBy(app, 'Background', 'Sorcerer');
  await expect(app.names()).toHaveText(['Ysolde Marr']);

  await app.button('Clear filters').click();
  await chooseColumn(app, 'Filter', 'Evade');
  await app.box('Least Evade').fill('87');
  await chooseColumn(app, 'Columns', 'Wage');
  await expect(app.names()).toHaveText(["Tamsin O'Rourke"]);
  await app.button('Views').click();
  await app.box('Keep this view as').fill('Nimble');
  await app.button('Keep').click();
  await expect(app.button('Nimble')).toBeVisible();

  await app.restart();
  await app.go('Roster');
  await app.button('Views').click();
  await app.button('Nimble').click();
  await expect(app.page.getByRole('row').last()).toHaveText(/Tamsin.*10325\.00$/);
});

test('edits many rows at once, each edit as one step', async ({ app }) => {
  await app.box('Select Brother Caddoc').check();
  await app.box('Select Harl Dunnage').click({ modifiers: ['Shift'] });
  await expect(app.page.getByRole('toolbar')).toContainText('3 selected');
  await app.pick('Move to', 'Meridian');
  await app.pick('Join', 'Exiles', 'Create the faction');
  await app.button('Edit…').click();
  await app.box('Change').selectOption('Set starting EN');
  await app.box('Value').fill('x');
  await app.button('Apply to all selected').click();
  await expect(app.page.getByRole('alert')).toContainText('EN must be a whole number');
  await app.box('Value').fill('10');
  await app.button('Apply to all selected').click();
  await expect(app.button('Life of Harl Dunnage: 173')).toBeVisible();

  await filterBy(app, 'Faction', 'Exiles');
  await expect(app.page.getByRole('row', { name: /Meridian/ })).toHaveCount(3);
  await expect(app.page.getByRole('toolbar')).toBeHidden();
  await app.button('Undo: Change EN of 3 NPCs').click();
  await expect(app.button('Life of Harl Dunnage: 305')).toBeVisible();

  await app.box('Select all').click();
  await app.button('Trash').click();
  await app.button('Clear filters').click();
  await expect(app.box('Rows')).toHaveText('5 characters');
});

test('generates NPCs from a seed, keeps what is locked, and scrolls through 500', async ({
  app,
}) => {
  await app.button('Generate NPCs').click();
  const dialog = app.dialog;
  await dialog.getByLabel('Background').selectOption('Sorcerer');
  await dialog.getByLabel('Realm').selectOption({ label: 'The Churn (unset)' });
  await app.box('Seed').fill('42');
  const [names, stats] = [dialog.getByTitle('Lock the name'), dialog.getByTitle('Lock the stats')];
  const [namesBefore, statsBefore] = [await names.allTextContents(), await stats.allTextContents()];
  await names.nth(0).click();
  await stats.nth(1).click();
  // A click beside the dialog loses nothing.
  await app.page.mouse.click(5, 5);
  await app.box('Seed').fill('43');
  await expect(names.nth(0)).toHaveText(namesBefore[0]);
  await expect(stats.nth(0)).not.toHaveText(statsBefore[0]);
  await expect(names.nth(1)).not.toHaveText(namesBefore[1]);
  await expect(stats.nth(1)).toHaveText(statsBefore[1]);

  await app.box('How many').fill('501');
  await expect(dialog.getByRole('alert')).toContainText('from 1 to 500');
  await app.box('How many').fill('500');
  await app.button('Re-roll').click();
  await app.button('Add 500 NPCs').click();
  await expect(app.box('Rows')).toHaveText('508 characters');
  await app.page
    .getByRole('table')
    .locator('..')
    .evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await expect(app.page.locator('[aria-rowindex="509"]')).toContainText(/^Ys/);
  expect(await app.names().count()).toBeLessThan(50);
  expect(app.stored(namesBefore[0])).toMatchObject({
    origin: { name: 'The Churn' },
    sheets: { sicarius: { background: 'Sorcerer' } },
  });
  await app.undo();
  await expect(app.box('Rows')).toHaveText('8 characters');
});

test('an import is previewed, its problems named, and its columns sent elsewhere', async ({
  app,
}) => {
  await app.button('Import…').click();
  await app.box('Files to import').setInputFiles({
    name: 'old.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Who;Might\nSøren;lots', 'latin1'),
  });
  await expect(app.page.getByRole('alert')).toContainText('Line 2 of old.csv is not UTF-8 text');
  await app.box('Encoding').selectOption('windows-1252');
  await expect(app.page.getByRole('alert')).toContainText('No column is headed "Name"');
  await app.box('Who goes to').selectOption('Name');
  await expect(app.page.getByRole('alert')).toContainText('Row 2, column "Might"');
  await expect(app.button('Import')).toBeDisabled();
  await app.box('Might goes to').selectOption('A free field');
  await app.button('Import').click();
  await expect(app.box('Rows')).toHaveText('9 characters');
  expect(app.stored('soren').fields).toMatchObject([{ name: 'Might', value: 'lots' }]);
});

test('exports the rows that pass the filters, after a preview', async ({ app }) => {
  await filterBy(app, 'Realm', 'Hollow March');
  await app.button('Export…').click();
  await expect(app.dialog).toContainText('It will hold 2 NPCs.');
  await app.button('Export').click();
  const out = await app.box('It is here').inputValue();
  expect(
    readFileSync(out, 'utf8')
      .trim()
      .split('\r\n')
      .map((line) => line.split(',')[0]),
  ).toEqual(['Name', 'Éowyr Søndergaard', 'Nix']);
});

test('rows that an edit takes out of the filter are no longer selected', async ({ app }) => {
  await filterBy(app, 'Tags', 'court');
  await expect(app.names()).toHaveCount(2);
  await app.box('Select all').click();
  await app.button('Edit…').click();
  await app.box('Change').selectOption('Remove a tag');
  await app.box('Value').fill('court');
  await app.button('Apply to all selected').click();
  await expect(app.names()).toHaveCount(0);
  await expect(app.page.getByRole('toolbar')).toBeHidden();
});
