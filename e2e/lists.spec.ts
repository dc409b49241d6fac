import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

test.beforeEach(async ({ app }) => {
  await app.startWith('roster');
  await app.go('Roster');
});

test('Back finds the roster scrolled and ticked as it was left', async ({ app }) => {
  const entries = Array.from({ length: 200 }, (_, index) => ({
    kind: 'npc',
    name: `Guard ${index}`,
  }));
  app.call('entry.create', { entries });
  await expect(app.box('Rows')).toHaveText(/^2\d\d characters/);
  const grid = app.page.locator('.grid');
  await app.page
    .getByRole('checkbox', { name: /^Select (?!all)/ })
    .first()
    .click();
  await grid.evaluate((element) => element.scrollTo({ top: 3200 }));
  const name = app.page.locator('[data-index="105"]').getByRole('rowheader').getByRole('link');
  await name.click();
  await expect(app.page.getByRole('article')).toBeVisible();
  await app.button('Back').click();
  await expect(name).toBeInViewport();
  await expect(app.page.getByRole('toolbar', { name: 'Selected rows' })).toContainText(
    '1 selected',
  );
});

test('Shift-click extends from the ticked row, wherever it now stands', async ({ app }) => {
  const tick = (index: number) => app.page.locator(`[data-index="${index}"] input`);
  const bar = app.page.getByRole('toolbar', { name: 'Selected rows' });
  await tick(0).click();
  await app.button('Deselect').click();
  await tick(5).click({ modifiers: ['Shift'] });
  await expect(bar).toContainText('1 selected');
  await tick(3).click({ modifiers: ['Shift'] });
  await expect(bar).toContainText('3 selected');

  const name = await app.names().nth(3).innerText();
  await app.pick('Move to', '', 'Nowhere');
  await app.go('Activity');
  await expect(app.page.getByRole('row').first()).toContainText(
    new RegExp(`${name} · Place: [^→]+ → none`),
  );
});

test('Enter in a picker takes the exact name before one that contains it', async ({ app }) => {
  await app.button('Filter').click();
  await app.box('Find a stat, skill or field').fill('en');
  await app.page.keyboard.press('Enter');
  await expect(app.box('Least EN')).toBeVisible();
  await app.page.getByRole('combobox', { name: 'Filter by Realm' }).fill('vael');
  await expect(app.page.getByRole('option', { name: 'Vael', exact: true })).toBeVisible();
  await app.page.keyboard.press('Enter');
  await expect(app.page.locator('.mantine-Pill-label')).toHaveText('Vael');

  await app.openSheet('Nix');
  await app.page.getByRole('combobox', { name: 'Skill to add' }).fill('Physics');
  await app.page.keyboard.press('Enter');
  await expect(app.card('Skills')).toContainText('Physics');
  await expect(app.card('Skills')).not.toContainText('Metaphysics');
});

test('cards are walked and ticked by keyboard, and a restart keeps them', async ({ app }) => {
  const entries = Array.from({ length: 200 }, (_, index) => ({
    kind: 'npc',
    name: `Zed ${index}`,
  }));
  app.call('entry.create', { entries });
  await expect(app.box('Rows')).toHaveText('208 characters');
  await app.button('Show as cards').click();
  const cards = app.page.getByRole('list', { name: 'Roster' }).getByRole('listitem');
  await cards.first().getByRole('checkbox').focus();
  for (const key of ['Space', 'ArrowRight', 'Space']) await app.page.keyboard.press(key);
  await expect(app.page.getByRole('toolbar', { name: 'Selected rows' })).toContainText(
    '2 selected',
  );
  await app.page.keyboard.press('End');
  await expect(app.page.locator('[data-index="207"] input')).toBeFocused();
  expect(await cards.count()).toBeLessThan(60);
  await expectSound(app.page);

  await app.restart();
  await app.go('Roster');
  await expect(app.page.getByRole('list', { name: 'Roster' })).toContainText('Brother Caddoc');
});

test('a cell is edited where it stands, and the edit can be undone', async ({ app }) => {
  const row = app.page.getByRole('row', { name: /Nix/ });
  await row.getByTitle('Edit Tags').click();
  await app.page.getByRole('option', { name: 'court' }).click();
  await expect(row).toContainText('court');

  await row.getByTitle('Edit Realm').click();
  await app.box('Find by name').fill('Meridian');
  await app.page.keyboard.press('Enter');
  await expect(row).toContainText('Meridian');
  await expect(row.getByTitle('Edit Realm')).toBeFocused();

  await app.button('Columns').click();
  await app.page.getByRole('option', { name: 'Wage' }).click();
  await app.page.keyboard.press('Escape');
  await row.getByTitle('Edit Wage').press('Enter');
  await app.box('Wage').fill('A song');
  await app.page.keyboard.press('Enter');
  await expect(row).toContainText('A song');
  await expect(row.getByTitle('Edit Wage')).toBeFocused();
  await app.undo();
  await expect(row).not.toContainText('A song');
});
