import { join } from 'node:path';
import { expect, ROSTER, test } from './app.ts';

test('a species of my own reaches the generator and the sheets, and travels as a file', async ({
  app,
}) => {
  await app.startWith('nothing');
  const { page } = app;
  await app.go('Charts');
  await app.button('Copy Cairnfolk').click();
  await app.fill('Name of Cairnfolk 2', 'Ogre');
  await app.fill('Ogre, MI', '300');
  await page.getByText('Dice', { exact: true }).click();
  await app.box('Ogre, MI dice').fill('2d');
  await app.box('Ogre, MI dice').press('Enter');
  await expect(page.getByRole('alert')).toContainText('"2d" is not a dice formula');
  await app.fill('Ogre, MI dice', '1d1 + 249');
  await app.fill('Human, MI dice', '1d100');
  await app.button('Reset Human, MI dice').click();
  await expect(app.box('Human, MI dice')).toHaveValue('3d100/3');

  await app.go('Roster');
  await app.button('Generate NPCs').first().click();
  await app.box('Species').selectOption('Ogre');
  await app.box('How many').fill('1');
  await expect(page.getByRole('dialog')).toContainText(/MI\s250/);
  await app.button(/^Add /, page.getByRole('dialog')).click();
  await expect(app.names()).toHaveCount(1);
  const name = await app.names().innerText();

  await app.go('Charts');
  await app.fill('Name of Ogre', 'Troll');
  await app.button('Remove Troll').click();
  await expect(page.getByRole('list', { name: 'Removed rows' })).toContainText('Troll');
  await app.openSheet(name);
  await expect(app.box('Species')).toHaveValue('Troll');
  await app.undo();

  await app.restart();
  await app.go('Charts');
  const file = join(app.home, 'rules.json');
  await app.session.saveAs(file, () => app.button('Share as a file').click());
  await app.button('Reset all').click();
  await app.button('Delete Troll').click();
  await expect(app.button('Reset all')).toBeDisabled();
  await app.box('File of house rules').setInputFiles(file);
  await expect(app.box('Troll, MI')).toHaveValue('300');
  await app.box('File of house rules').setInputFiles(ROSTER);
  await expect(app.page.getByText('This is not a file of Arbiter house rules.')).toBeVisible();

  await app.box('Find a chart or row').fill('lock pick');
  await expect(app.box('Lock Picking, Primary')).toHaveValue('CON');
  await expect(app.box('Sword, Primary')).toBeHidden();
});

test('a blank sheet rolls the stats and inborn skills of its species', async ({ app }) => {
  await app.startWith('nothing');
  const sheets = { sicarius: { species: 'Wolf', skills: { Stalk: { gained: 70 } } } };
  app.call('entry.create', { entries: [{ kind: 'npc', name: 'Grey', sheets }] });
  await app.openSheet('Grey');
  await app.button('Roll the stats').click();
  await expect(app.button('Roll the stats')).toBeHidden();
  const { stats, skills } = app.stored('Grey').sheets.sicarius;
  expect([stats.DX <= 20, stats.MAS >= 25, skills.Bite.gained]).toEqual([true, true, 50]);
  expect(skills.Stalk.gained).toBe(70);
});
