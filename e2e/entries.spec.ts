import { expect, test } from './app.ts';

test.beforeEach(({ app }) => app.startWith('roster'));

test('tags, aliases, fields, a portrait, notes and visibility are kept and undone', async ({
  app,
}) => {
  await app.open('Harl Dunnage');
  await app.notes.fill('A **bold** <img src=x onerror=alert(1)> ![map](https://a.example/x.png)');
  await app.notes.blur();
  await app.edit('Tags');
  await app.page.getByRole('combobox', { name: 'Tags' }).fill('suspect');
  await app.page.keyboard.press('Enter');
  await app.page.keyboard.press('Escape');
  await app.edit('Aliases');
  await app.page.getByRole('combobox', { name: 'Aliases' }).fill('The Hook');
  await app.page.keyboard.press('Enter');
  await app.button('Add a field').click();
  await expect(app.box('Name of the field').last()).toBeFocused();
  await app.page.keyboard.type('Debt');
  await app.page.keyboard.press('Enter');
  await expect(app.box('Debt')).toBeFocused();
  await app.fill('Debt', '40 crowns');
  await app.button('Reveal Debt to players').click();
  await app.box('Picture file').setInputFiles({
    name: 'harl.png',
    mimeType: 'image/png',
    buffer: await app.card('Sicarius stat block').screenshot(),
  });
  await expect(app.page.getByAltText('Picture of Harl Dunnage')).toBeVisible();
  await app.button('Hidden from players').click();
  await expect(app.button('Revealed to players')).toBeVisible();

  await app.restart();
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.type('the hook');
  await app.page.getByRole('option', { name: /Harl Dunnage/ }).click();
  await expect(app.card('Notes').locator('strong')).toHaveText('bold');
  await expect(app.card('Notes')).toContainText('A bold x map');
  await expect(app.card('Notes').locator('[onerror]')).toHaveCount(0);
  await expect(app.card('Notes').locator('img')).toHaveCount(0);
  await expect(app.card('Details')).toContainText('suspect');
  await expect(app.fact('Debt')).toHaveText('40 crowns');
  await expect(app.button('Hide Debt from players')).toBeVisible();
  await expect(app.page.getByAltText('Picture of Harl Dunnage')).toHaveJSProperty('complete', true);

  await app.button('Undo: Reveal Harl Dunnage to players').click();
  await app.button('Undo: Set the picture of Harl Dunnage').click();
  await expect(app.button('Hidden from players')).toBeVisible();
  await expect(app.page.getByAltText('Picture of Harl Dunnage')).toBeHidden();
});

test('a half-typed tag is kept on leaving, and a tag that was removed meanwhile stays away', async ({
  app,
}) => {
  await app.open('Harl Dunnage');
  await app.edit('Tags');
  const tags = app.page.getByRole('combobox', { name: 'Tags' });
  await tags.fill('suspect');
  await tags.press('Enter');
  await tags.press('Escape');
  await app.edit('Tags');
  await tags.fill('witness');
  await app.page.locator('.mantine-Pill-root', { hasText: 'suspect' }).locator('button').click();
  await app.page.goBack();
  await app.open('Harl Dunnage');
  await expect(app.card('Details')).toContainText('witness');
  await expect(app.card('Details')).not.toContainText('suspect');
});

test('Ctrl+K folds accents and apostrophes, searches text and runs actions', async ({ app }) => {
  await app.page.keyboard.press('ControlOrMeta+k');
  const [box, first] = [
    app.box('Search entries and actions'),
    app.page.getByRole('option').first(),
  ];
  for (const [typed, name] of [
    ['EOWYR sonder', 'Éowyr Søndergaard'],
    ['o’rou', "Tamsin O'Rourke"],
    ['pays in sal', 'Éowyr Søndergaard'],
  ]) {
    await box.fill(typed);
    await expect(first).toContainText(name);
  }
  await box.fill('new note');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('article', { name: 'New note' })).toBeVisible();
});

test('a realm goes to the trash and comes back with its people', async ({ app }) => {
  await app.open('Vael');
  await app.button('Move to the trash').click();
  await app.go('Realms');
  await expect(app.names()).toHaveText(['Hollow March', 'Meridian', 'The Churn']);
  await app.restart();
  await app.go('Trash');
  await app.button('Empty the trash').click();
  await expect(app.page.getByText('The trash is empty')).toBeVisible();
  await app.undo();
  await app.button('Restore Vael').click();
  await app.go('Realms');
  await expect(app.page.getByRole('row', { name: /Vael/ })).toContainText('4 characters');
});

test('the activity log reverts one old step alone, or names what is in the way', async ({
  app,
}) => {
  await app.open('Oswin Thackeray');
  await app.fill('Might', '90');
  await app.fill('Endurance', '70');
  await app.pick('Location', 'Meridian');
  await app.pick('Location', 'The Churn');
  await app.restart();

  await app.go('Activity');
  await app.button('Revert "Move Oswin Thackeray to Meridian"').click();
  await expect(app.page.getByRole('alert')).toContainText(
    '1 later step stands in the way: "Move Oswin Thackeray to The Churn"',
  );
  await app.button('Revert "Change MI of Oswin Thackeray"').click();
  await app.page.getByRole('link', { name: 'Revert: Change MI of Oswin Thackeray' }).click();
  await app.editSheet();
  await expect(app.box('Might')).toHaveValue('71');
  await expect(app.box('Endurance')).toHaveValue('70');
  await expect(app.fact('Location')).toHaveText('The Churn');
});

test('a group moves together, and families are kept from both ends', async ({ app }) => {
  await app.open('Nix');
  await app.pick('Join a faction', 'The Party', 'Create the group');
  await app.pick('Give an item', 'Lockpicks', 'Create the item');
  await app.pick('Add a parent', 'Harl');
  await app.card('Relations').getByRole('link', { name: 'Harl Dunnage' }).click();
  await expect(app.page.getByRole('group', { name: 'Children' })).toContainText('Nix');

  await app.open('The Party');
  await app.pick('Add a member', 'Oswin');
  await app.pick('Location', 'Meridian');
  await app.restart();
  await app.open('Meridian');
  for (const name of ['Nix', 'Oswin Thackeray', 'Lockpicks'])
    await expect(app.card('Here')).toContainText(name);
  await app.undo();
  await expect(app.card('Here')).not.toContainText('Lockpicks');
});
