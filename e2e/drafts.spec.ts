import Database from 'better-sqlite3';
import { type App, expect, test } from './app.ts';

/** As a hand does it: the screen has changed by the time of the second click. */
async function doubleClick(app: App, name: string | RegExp, between: () => Promise<unknown>) {
  await app.button(name).first().click();
  await between();
  await app.page.mouse.down({ clickCount: 2 });
  await app.page.mouse.up({ clickCount: 2 });
  await app.saved();
}

test('a double click acts once, and never on the row that moves under it', async ({ app }) => {
  await app.startWith('roster');
  app.call('trash.add', { ids: [app.idOf('Nix'), app.idOf('Harl Dunnage')] });
  await app.go('Trash');
  const rows = app.page.getByRole('row');
  await doubleClick(app, /^Restore /, () => expect(rows).toHaveCount(1));
  expect(app.call('trash.list').total).toBe(1);

  await app.go('Activity');
  const steps = app.call('history.list').total;
  await doubleClick(app, `Revert "${app.call('campaign.get').undo}"`, () =>
    expect(rows).toHaveCount(steps + 1),
  );
  expect(app.call('history.list').total).toBe(steps + 1);

  await app.button(/^Undo: /).dblclick();
  await expect(app.page.getByText('undone', { exact: true })).toHaveCount(2);
});

test('a button does not act again while its action is under way', async ({ app }) => {
  await app.startWith('roster');
  await app.open('Vael');
  await app.setLevel('-12', 'Set the level');
  const lines = app.box('Date of the line');
  const before = await lines.count();
  const other = new Database(app.file);
  other.exec('BEGIN IMMEDIATE');
  await app.button('Add a line, to date as you like').click();
  await app.page.keyboard.press('Enter');
  other.exec('ROLLBACK').close();
  await app.saved();
  await expect(lines).toHaveCount(before + 1);
});

test('a hit that is entered while another is on its way is kept', async ({ app }) => {
  await app.startWith('nothing');
  const [id] = app.call('entry.create', { entries: [{ kind: 'pc', name: 'Ansa' }] });
  app.call('plainSheet.update', { id, set: { hitPoints: 30 } });
  await app.open('Ansa');
  const other = new Database(app.file);
  other.exec('BEGIN IMMEDIATE');
  await app.changePool('Hit points', '-5');
  await app.changePool('Hit points', '-7');
  other.exec('ROLLBACK').close();
  await expect(app.box('Change Hit points')).toHaveValue('-7');
  await app.box('Change Hit points').press('Enter');
  await expect(app.pool('Hit points')).toHaveText('18');
});

test('the switch for hidden rolls stays off when it could not be stored', async ({ app }) => {
  await app.startWith('nothing');
  await app.page.keyboard.press('ControlOrMeta+d');
  const hidden = app.page.getByRole('switch', { name: 'Hidden' });
  await expect(hidden).toBeVisible();
  const other = new Database(app.file);
  other.exec('BEGIN IMMEDIATE');
  await hidden.click();
  await expect(app.page.getByRole('alert')).toContainText('another program');
  other.exec('ROLLBACK').close();
  await expect(hidden).not.toBeChecked();
});

test('an edit that waits for a choice is listed as not saved, on every screen', async ({ app }) => {
  await app.startWith('roster');
  await app.open('Vael');
  await app.box('C/O level').fill('7');
  await app.page.evaluate(() => (location.hash = '/calendar/edit'));
  await app.button('Add a month').click();
  await expect(app.button('Keep the dates')).toBeVisible();
  await app.go('Roster');
  await app.button('Not saved').click();
  await app.dialog.getByRole('link', { name: 'Calendar' }).click();
  await app.button('Keep the dates').click();
  await expect(app.button('Keep the dates')).toBeHidden();
  await app.open('Vael');
  await expect(app.box('C/O level')).toHaveValue('7');
  await app.button('Set the level').click();
  await app.saved();
});

test('a clue that was never entered is added on leaving, and on quitting', async ({ app }) => {
  await app.startWith('nothing');
  await app.create('Game sessions', 'game session', 'First night');
  await app.box('New clue').fill('The seal is forged');
  await expect(app.box('Save status')).toHaveText('Editing…');
  await app.go('Roster');
  await app.open('First night');
  await expect(app.box('Clue 1')).toHaveValue('The seal is forged');
  await app.box('New clue').fill('The duke knows');
  await app.restart();
  await app.open('First night');
  await expect(app.box('Clue 2')).toHaveValue('The duke knows');
  await expect(app.box('Clue 3')).toBeHidden();
});

test('a new event is kept only if something is typed, be it a refused date', async ({ app }) => {
  await app.startWith('nothing');
  await app.page.evaluate(() => (location.hash = '/calendar'));
  const newEvent = app.button('New event').and(app.page.locator('header button'));
  await newEvent.dblclick();
  await expect(app.box('Event name')).toBeFocused();
  await app.page.keyboard.press('Escape');
  await expect.poll(() => app.call('event.search', { text: 'New event' })).toEqual([]);

  await newEvent.click();
  await expect(app.box('Event name')).toBeFocused();
  await app.page.goBack();
  await expect.poll(() => app.call('event.search', { text: 'New event' })).toEqual([]);
  await app.page.goForward();

  await newEvent.click();
  await app.box('Event date').fill('30 February 1000');
  await app.page.keyboard.press('Escape');
  await app.button('Not saved').click();
  await expect(app.box('What you typed')).toHaveValue('30 February 1000');
  await app.page.keyboard.press('Escape');
  await app.page.locator('.chip').click();
  await expect(app.box('Event date')).toHaveValue('30 February 1000');
  await app.fill('Event date', '2 Jan 1000 2:30 pm');
  await expect(app.box('Event date')).toHaveValue('2 January 1000, 14:30');
});

test('a pasted list outlasts its dialog, and holds the campaign open', async ({ app }) => {
  await app.startWith('nothing');
  await app.create('Random tables', 'random table', 'Weather');
  await app.button(/^Paste a list/).click();
  const list = app.page.getByLabel('One result on each line');
  await list.fill('Rain\nFog');
  await app.page.keyboard.press('Escape');
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.box('Search entries and actions').fill('Close campaign');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('alert')).toContainText('Save or discard it first');
  await app.button(/^Paste a list/).click();
  await expect(list).toHaveValue('Rain\nFog');
  await app.button('Add the rows').click();
  await app.saved();
});

test('what waited for one campaign is handed back when another is opened', async ({ app }) => {
  test.skip(test.info().project.name === 'electron', 'The desktop app has one window.');
  await app.startWith('roster');
  await app.create('Game sessions', 'game session', 'First night');
  await app.open('Vael');
  await app.box('C/O level').fill('7');
  await app.open('First night');
  await app.box('New clue').fill('The seal is forged');
  const second = await app.page.context().newPage();
  await second.goto(app.page.url());
  await second.getByRole('button', { name: 'Search or jump' }).click();
  await second.getByLabel('Search entries and actions').fill('New campaign');
  await second.keyboard.press('Enter');
  await second.getByRole('dialog').getByRole('textbox').first().fill('Other');
  await second.keyboard.press('Enter');
  const handedBack = app.card('Typing that was not saved').getByRole('textbox');
  await expect(handedBack.first()).toHaveValue('7');
  await expect(handedBack.last()).toHaveValue('The seal is forged');
  await app.saved();
  await second.close();
});

test('what is typed for a deed waits as a draft, until the deed is done', async ({ app }) => {
  await app.startWith('sample');
  await app.open('Sabeth Orrow');
  await app.act('Raise a Shield');
  await app.box('Extra POW').fill('1x');
  await expect(app.dialog).toContainText('must be a whole number');
  await app.box('Extra POW').fill('15');
  await expect(app.box('Save status')).toHaveText('Not saved');
  await app.page.keyboard.press('Escape');
  await expect(app.box('Save status')).not.toHaveText('Saved');

  await app.act('Raise a Shield');
  await expect(app.box('Extra POW')).toHaveValue('15');
  await app.goAhead();
  await app.button('Done').click();
  await app.saved();

  await app.act('Oppose a skill');
  await app.box('Difficulty').pressSequentially('-2o');
  await app.button('Tibby Eelfoot', app.dialog).click();
  await expect(app.box('Difficulty')).toBeFocused();
  expect(app.call('chronicle.list').total).toBe(1);
});

test("the generator's settings and a relation's type outlast leaving, and a time of birth shows", async ({
  app,
}) => {
  await app.startWith('roster');
  await app.go('Roster');
  await app.button('Generate NPCs').click();
  await app.box('How many').fill('2');
  await app.page.keyboard.press('Escape');
  await expect(app.box('Save status')).toHaveText('Not saved');
  await app.button('Generate NPCs').click();
  await app.button('Add 2 NPCs').click();
  await app.saved();

  await app.open('Nix');
  await app.fill('Birth date', '9 March 970 14:30');
  await expect(app.fact('Birth date')).toHaveText('9 March 970, 14:30');
  await app.button('Add a relation').click();
  const type = app.box('Relation type').first();
  await type.fill('hunts');
  await app.go('Roster');
  await app.open('Nix');
  await expect(type).toHaveValue('hunts');
  await app.pick('Other entry', 'Harl');
  await expect(type).toHaveValue('hunts');
});
