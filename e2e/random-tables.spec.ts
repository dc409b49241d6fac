import { type App, expect, test } from './app.ts';

async function pasteTable(app: App, name: string, list: string) {
  await app.create('Random tables', 'random table', name);
  await app.button('Paste a list').click();
  await app.box('One result on each line').fill(list);
  await app.button('Add the rows').click();
  await expect(app.dialog).toBeHidden();
}

const odds = (app: App) => app.card('Rows').getByRole('cell', { name: /%$/ });

test('a pasted table shows its true odds, names its gaps and is kept', async ({ app }) => {
  await app.startWith('nothing');
  await pasteTable(app, 'Weather', '2d6\n2-6 Rain\n8-11 Sun\n12 3d1 frogs');
  await expect(odds(app)).toHaveText(['41.67%', '38.89%', '2.78%']);
  await expect(app.box('Problems with this table')).toContainText('No row covers 7');
  await app.fill('Range of row 2', '7-11');
  await expect(app.box('Problems with this table')).toBeHidden();

  await app.box('Dice').fill('1d1!');
  await app.box('Dice').press('Enter');
  await expect(app.page.getByText('so it would never stop')).toBeVisible();
  await app.box('Dice').press('Escape');

  await app.box('Your own roll').fill('12');
  await app.button('Roll').click();
  await expect(app.box('Results')).toContainText('3 frogs');

  await app.card('Rows').getByText('Weights').click();
  await expect(app.box('Weight of row 2')).toHaveValue('20');
  await app.fill('Weight of row 3', '5');
  await app.restart();
  await app.open('Weather');
  await expect(odds(app)).toHaveText(['37.5%', '50%', '12.5%']);
  await app.undo();
  await expect(odds(app)).toHaveText(['41.67%', '55.56%', '2.78%']);
});

test('a call outlasts a rename, and a table that calls itself is stopped', async ({ app }) => {
  await app.startWith('nothing');
  await pasteTable(app, 'Loot', 'a <b>ring</b>');
  await pasteTable(app, 'Road', '2d1 thugs with [[Loot]]');
  await app.open('Loot');
  await app.fill('Name', 'Purses');
  await app.open('Road');
  await app.button('Roll').click();
  await expect(app.box('Results')).toContainText('2 thugs with a ring');
  await expect(app.box('Results').getByText('ring', { exact: true })).toHaveJSProperty(
    'tagName',
    'B',
  );

  await app.open('Purses');
  await app.button('Add a row').click();
  await expect(app.box('Result of row 2')).toBeFocused();
  await app.page.keyboard.type('a map to');
  await app.saved();
  await app.pick('Call a table', 'Road');
  await app.button('Remove row 1').click();
  await expect(odds(app)).toHaveText(['100%']);
  await app.button('Roll').click();
  await expect(app.card('Result').getByRole('alert')).toHaveText(
    'Purses calls itself (Purses → Road → Purses), so the roll was stopped.',
  );
});
