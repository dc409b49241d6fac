import { expect, ROSTER, test } from './app.ts';

test('from an empty campaign to a flaming sword that follows its holder', async ({ app }) => {
  await app.start();
  await app.button('New campaign').click();
  await app.page.getByRole('textbox', { name: 'Name' }).fill('Test');
  await app.button('Create').click();
  await expect(app.page.getByText('First steps')).toBeVisible();

  await app.go('Roster');
  await app.button('Import…').click();
  await app.box('Files to import').setInputFiles(ROSTER);
  await expect(app.page.getByText('This creates 4 realms, 8 NPCs.')).toBeVisible();
  await app.button('Import').click();
  await expect(app.names()).toHaveCount(8);

  await app.open('Vael');
  await app.setLevel('-12', 'Set the level');
  await expect(app.page.getByTestId('level')).toHaveText('−12');
  await app.open('The Churn');
  await app.setLevel('30', 'Set the level');

  await app.go('Roster');
  await app.page.getByRole('link', { name: 'Oswin Thackeray' }).click();
  await expect(app.button('Life: 259')).toBeVisible();

  await app.go('Items');
  await app.button('New item').click();
  await expect(app.box('Name')).toBeFocused();
  await app.page.keyboard.type('Pyris');
  await app.editSheet();
  await app.button('Hang a spell').click();
  await app.fill('Name of the spell', 'Flaming Blade');
  await app.choose('Add an effect of Omnis Vis', 'Omnis Vis: Summon');
  await app.choose('Add an effect of Materia', 'Materia: Alter');
  await app.fill('Effect multiplier', '2');
  await app.choose('Duration', '1 hour');
  await app.choose('Source', 'regenerating');
  await app.fill('Uses a day', '5');
  await app.fill('HSR', '80');
  for (const figure of [
    'Casting Level: 55',
    'Spell Dimension Multiplier: 6',
    'Power Cost Multiplier: 502',
    'POW of the Web: 165,660',
  ]) {
    await expect(app.button(figure)).toBeVisible();
  }

  await app.pick('Holder or place', 'Oswin');
  await expect(app.chance('Flaming Blade chance: 68')).toBeVisible();

  await app.open('Oswin Thackeray');
  await app.pick('Location', 'The Churn');
  await app.card('Possessions').getByRole('link', { name: 'Pyris' }).click();
  await expect(app.chance('Flaming Blade chance: 110')).toBeVisible();
  await expect(app.card('Web: Flaming Blade')).toContainText('96%');

  await app.undo();
  await expect(app.chance('Flaming Blade chance: 68')).toBeVisible();

  await app.restart();
  await app.openSheet('Pyris');
  await expect(app.chance('Flaming Blade chance: 68')).toBeVisible();
  await app.button('Redo: Move Oswin Thackeray to The Churn').click();
  await expect(app.chance('Flaming Blade chance: 110')).toBeVisible();
});

test('the manual’s first campaign can be followed to the letter', async ({ app }) => {
  await app.start();
  const { page } = app;
  await app.button('New campaign').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Test');
  await app.button('Create').click();
  await app.button('New realm', app.card('First steps')).click();
  await app.nameIt('Vael');
  await app.create('Places', 'place', 'The Heron');
  await app.pick('Location', 'Vael');
  await app.create('Roster', 'NPC', 'Maud');
  await app.pick('Location', 'The Heron');

  await app.notes.pressSequentially('Runs [[The Heron]]. %%She is a spy.%%');
  await app.button('Hidden from players').click();
  await app.saved();
  await app.button('View as players').click();
  await expect(page.getByText('Runs (unknown).', { exact: true })).toBeVisible();
  await expect(page.getByText('She is a spy')).toBeHidden();
  await app.button('Back to your view').click();

  await app.go('At the table');
  await app.button(/^NPC on the spot/).click();
  await expect(app.card('Cast').getByRole('listitem').first()).toBeVisible();
  await page.keyboard.press('ControlOrMeta+d');
  await app.box('Dice formula').fill('2d6+1');
  await page.keyboard.press('Enter');
  await expect(app.box('Rolls')).toContainText('2d6+1');
  await page.keyboard.press('Escape');
  await app.advance('A week');
  await app.open('Maud');
});
