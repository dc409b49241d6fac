import { join } from 'node:path';
import { range } from 'es-toolkit';
import { type App, expect, test } from './app.ts';
import { arbiter } from './hosts.ts';
import { expectSound } from './looks.ts';

const group = (app: App, name: string) => app.page.getByRole('group', { name, exact: true });
const tab = (app: App, name: string) =>
  app.page.getByRole('navigation', { name: 'Parts of the system' }).getByText(name).click();

async function add(app: App, noun: string, name: string) {
  await app.box(`New ${noun}`).fill(name);
  await app.page.keyboard.press('Enter');
  await expect(app.box('Label')).toHaveValue(name);
}

/** The example of the manual. */
async function buildTide(app: App) {
  await app.go('Rule systems');
  await app.box('Name of the game').fill('Tide');
  await app.button('Start building').click();
  await add(app, 'field', 'Grit');
  await app.fill('Starts as', '2');

  await add(app, 'field', 'Swim');
  await app.choose('Type', 'Formula');
  await app.box('Formula').fill('swim + 1');
  await expect(app.page.getByRole('alert')).toContainText('This is a circle');
  await app.box('Formula').fill('gr');
  await app.page.keyboard.press('Tab');
  await app.page.keyboard.type(' + 1');
  await expect(app.button('Swim: 3')).toBeVisible();

  await add(app, 'field', 'Breath');
  await app.choose('Type', 'Pool');
  await app.fill('Maximum', 'grit * 3');
  await app.choose('Recovers', 'Every day');
  await expectSound(app.page);

  await tab(app, 'Conditions');
  await add(app, 'condition', 'Cold');
  await app.button('Add a change').click();
  await app.choose('Changes', 'Swim');
  await app.fill('Amount', '-1');

  await tab(app, 'Rolls');
  await add(app, 'roll', 'Dive');
  await app.fill('Dice', '4dF');
  await app.fill('Bonus', 'swim');
  await group(app, 'outcome 1').getByLabel('When').fill('total >= 3');
  await app.button('Add a cost').click();
  await app.button('Add an effect', group(app, 'outcome 2')).click();
  await app.choose('Effect', 'Takes a condition');
  await app.fill('Lasts, in seconds', '3600');
  await expect(app.button('Success: 62%')).toBeVisible();
  await app.button('Roll', app.card('Try it')).click();
  await expect(app.pool('Breath')).toHaveText('5');
  await expectSound(app.page);

  await add(app, 'roll', 'Duck');
  await expect(app.box('What to try')).toHaveValue(/duck$/);
  await app.choose('Target', 'Character');
  await app.fill('Dice', '4dF');
  await group(app, 'outcome 1').getByLabel('When').fill('total + swim > target.swim');
  await app.button('Add an effect', group(app, 'outcome 1')).click();
  await expect(app.box('Who')).toHaveValue('target');
  await tab(app, 'Fights');
  await app.button('Let this sheet fight').click();
  await app.fill('Initiative, as in 1d20 + {speed}', '{swim}');
}

test('a game is built by clicks, given to 1,000 NPCs, played, and loaded elsewhere', async ({
  app,
}) => {
  test.slow();
  await app.startWith('nothing');
  app.call('system.switch', { id: 'sicarius', on: false });
  const names = ['Zed', ...range(1000).map((number) => `Diver ${number}`)];
  app.call('entry.create', {
    entries: names.map((name) => ({ kind: name === 'Zed' ? 'pc' : 'npc', name })),
  });
  await buildTide(app);
  const file = join(app.home, 'tide.json');
  await app.session.saveAs(file, () => app.button('Export the file').click());

  await app.go('Roster');
  await app.box('Select all').click();
  await expect(app.page.getByText('1,001 selected')).toBeVisible();
  await app.choose('Give a sheet', 'Tide: Character');
  await expect(app.button(/^Undo: Give 1,001/)).toBeVisible();
  await app.openSheet('Zed', 'Tide');
  await app.fill('Grit', '5');
  await app.act('Dive');
  await app.goAhead();
  await app.button('Done').click();
  await expect(app.box('Breath left')).toHaveValue('14');

  await app.create('Encounters', 'encounter', 'Brawl');
  for (const name of ['Zed', 'Diver 998']) await app.pick('Add a character or group', name);
  await app.button('Start the encounter').click();
  await app.page.getByRole('switch', { name: 'Real dice' }).check();
  await app.box('Move').selectOption('Duck');
  await app.button('Do it').click();
  for (const face of ['0', '1', '-', '0']) {
    await expect(app.page.getByLabel(/Duck against .*dF/)).toHaveValue('');
    await app.page.getByLabel(/Duck against .*dF/).fill(face);
    await app.page.keyboard.press('Enter');
  }
  await expect(app.page.getByRole('list', { name: 'Turn order' })).toContainText('5/6');
  await app.button('End the encounter').click();

  await app.open('Diver 998');
  await expect(app.pool('Breath')).toHaveText('5');
  await app.advance('A week');
  await expect(app.pool('Breath')).toHaveText('6');

  await app.go('Roster');
  await app.button('Columns').click();
  await app.page.getByRole('option', { name: /^Swim/ }).click();
  await app.page.keyboard.press('Escape');
  await app.page.getByTitle('Sort by Swim').click();
  await expect(app.names().first()).toHaveText('Zed');

  await app.quit();
  const other = join(app.home, 'Other.arbiter');
  arbiter('new', other);
  await app.start(other);
  await app.go('Rule systems');
  await app.card('Build your own').locator('input[type=file]').setInputFiles(file);
  await expect(app.button('Success: 62%')).toBeVisible();
});

test('a campaign for a starting system fills in sheets, which outlast a rename and a removal', async ({
  app,
}) => {
  await app.start();
  await app.button('New campaign').click();
  await app.box('Name').fill('Test');
  await app.page.getByRole('radio', { name: 'Percentile' }).check();
  await app.box('Folder').fill(app.home);
  await app.page.keyboard.press('Enter');
  await app.create('Roster', 'NPC', 'Ash');
  await app.editSheet('Percentile');
  await app.fill('Agility', '70');
  await app.button('Add a row to Skills').click();
  await app.fill('Name of Skills 1', 'Climb');
  await app.fill('Learned of Skills 1', '45');
  await expectSound(app.page);
  await app.button('Done editing: Percentile').click();
  await expect(app.button('Roll Climb: 45%')).toBeVisible();

  await app.go('Rule systems');
  await app.page.getByRole('link', { name: 'Edit Percentile' }).click();
  await app.button(/^Agility/, group(app, 'Agility')).click();
  await app.fill('Name in formulas', 'speed');
  await expect(group(app, 'Dodge')).toContainText('speed');
  await app.button('Remove Agility').click();
  await expect(group(app, 'Dodge').getByRole('img', { name: 'has a mistake' })).toBeVisible();

  await app.button('Put back Agility').click();
  await expect(app.card('Characteristics').getByRole('group', { name: 'Agility' })).toBeVisible();
  await app.restart();
  await app.open('Ash');
  await expect(app.button('Dodge: 35')).toBeVisible();
});
