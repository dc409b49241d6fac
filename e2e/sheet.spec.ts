import { expect, test } from './app.ts';

test.beforeEach(({ app }) => app.startWith('roster'));

test('a player character is built from nothing, with the keyboard', async ({ app }) => {
  await app.create('Roster', 'player character', 'Wren');
  await app.editSheet();
  await app.box('Might').focus();
  for (const value of [71, 64, 55, 48, 62, 66, 80, 41, 46, 60]) {
    await app.page.keyboard.type(String(value));
    await app.page.keyboard.press('Enter');
  }
  await app.fill('POW roll', '37');
  await app.fill('Age', '18');
  await app.choose('Background', 'Weapon Master');
  await app.button('Use 18').click();

  await app.box('Skill to add').first().fill('Blade');
  await app.page.getByRole('option', { name: 'Blade', exact: true }).click();
  await expect(app.box('Blade bought')).toBeFocused();
  await app.page.keyboard.type('85');
  await app.box('Skill to add').first().fill('pilot (Boat)');
  await app.page.keyboard.press('Enter');
  await app.fill('Pilot (Boat) gained', '10');

  await app.restart();
  await app.openSheet('Wren');
  for (const figure of [
    'Life: 259',
    'Power: 204',
    'Might potential: 85',
    'Blade rank: 120',
    'Pilot (Boat) rank: 37',
    'Points spent: 125',
    'Starting points: 590',
  ]) {
    await expect(app.button(figure)).toBeVisible();
  }
  await expect(app.fact('Birth date')).toHaveText('1 January 982');
});

test('a letter for a stat is refused and changes nothing', async ({ app }) => {
  await app.openSheet('Oswin Thackeray');
  await app.box('Might').click();
  await app.page.keyboard.type('7x', { delay: 150 });
  await expect(app.page.getByRole('alert')).toHaveText(
    'MI must be a whole number from 0 to 9,999, not "7x".',
  );
  await expect(app.button('Life: 259')).toBeVisible();
  await expect(app.button('Undo: Import roster.csv')).toBeVisible();
  await app.page.keyboard.press('Escape');
  await expect(app.box('Might')).toHaveValue('71');
});

test('a broken cap warns but is kept, and every skill of the book is there', async ({ app }) => {
  await app.openSheet('Oswin Thackeray');
  await app.page.getByRole('switch', { name: 'Every skill of the book' }).check();
  await expect(app.button('Bolos rank: 30')).toBeVisible();
  await app.fill('Shield bought', '110');
  const warnings = app.page.getByRole('list', { name: 'Where the sheet departs from the book' });
  await expect(warnings).toContainText('Shield 110 is above its cap, 72 (IN + 10).');
  await expect(app.chance('Shield chance: 148')).toBeVisible();
  await app.button(/^Shield is inborn/).click();
  await expect(warnings).toHaveText('The bought skills cost 56 points more than the budget.');
});

test('a number opens its breakdown, where the Arbiter can override it visibly', async ({ app }) => {
  await app.openSheet('Oswin Thackeray');
  await app.fill('Current LIF', '0');
  await expect(app.card('Condition')).toContainText('Unconscious (LIF)');
  await app.button('Life: 259').click();
  await expect(app.dialog.getByRole('row')).toContainText([
    'EN 64',
    'MI 71',
    'MAS 60',
    'Result259',
  ]);
  await app.fill('Override', '300');

  await app.restart();
  await app.go('Roster');
  await expect(app.button('Life of Oswin Thackeray: 300, overridden')).toHaveText('300*');
  await app.openSheet('Oswin Thackeray');
  await expect(app.box('Current LIF')).toHaveValue('41');
  await app.button('Life: 300, overridden').click();
  await expect(app.dialog).toContainText('By the rules259');
  await app.undo();
  await expect(app.button('Life: 259')).toBeVisible();
});
