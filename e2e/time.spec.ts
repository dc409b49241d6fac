import { type App, expect, test } from './app.ts';
import { expectSound } from './looks.ts';

const CONSEQUENCES = 'What happens to existing dates';

const days = (app: App) => app.page.getByRole('group', { name: 'Days of the month' });
const heading = (app: App, name: string | RegExp) =>
  app.page.getByRole('heading', { name, exact: true });

async function addEvent(app: App, name: string, date: string) {
  await app.button('New event').and(app.page.locator('header button')).click();
  await app.fill('Event name', name);
  await app.fill('Event date', date);
}

/** An edit that moves dates waits for a choice, and the top bar says so. */
async function propose(app: App, name: string, value: string) {
  await app.box(name).fill(value);
  await app.box(name).blur();
  await expect(app.box('Save status')).toHaveText('Not saved');
}

test('an event repeats, shows on its entry and on Home, outlives a restart and is undone', async ({
  app,
}) => {
  await app.startWith('roster');
  await app.go('Calendar');
  await addEvent(app, 'Wool fair', '3 Jan 1000');
  await app.box('Event date').fill('30 February 1000');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('alert')).toHaveText('February has 28 days.');
  await app.fill('Event date', '3 Jan 1000');
  await app.choose('Repeats', 'By the week');
  await app.fill('Until', '20 January 1000');
  await app.pick('About', 'Vael');
  await app.button('Done').click();
  await expect(app.button('Wool fair', days(app))).toHaveCount(3);

  await app.restart();
  await app.go('Home');
  await expect(app.card('Coming up')).toContainText(
    /Wool fairin 2 days3 January 1000 · every week/,
  );
  await app.open('Vael');
  await app.button('Wool fair', app.card('Events')).click();
  await app.button('Remove event').click();
  await expect(app.button('Wool fair')).toBeHidden();
  await app.undo();
  await expect(app.button('Wool fair')).toBeVisible();
});

test('the keyboard walks the days into the next month, and one becomes today', async ({ app }) => {
  await app.startWith('nothing');
  await app.go('Calendar');
  await app.box('Go to a date or year').fill('1003');
  await app.page.keyboard.press('Enter');
  await app.button(/, 1 January 1003$/).focus();
  await app.page.keyboard.press('ArrowLeft');
  await app.page.keyboard.press('ArrowUp');
  await expect(heading(app, 'December 1002')).toBeVisible();
  await app.button('Make this today').click();
  await expect(app.button('24 December 1002')).toBeVisible();
});

test('editing the calendar says what happens to dates, loses none, and is undone', async ({
  app,
}) => {
  await app.startWith('roster');
  await app.open('Oswin Thackeray');
  await app.fill('Birth date', '9 March 970');
  await app.go('Calendar');
  await addEvent(app, 'Wool fair', '30 March 1000');
  await app.button('Done').click();

  await app.button('Edit calendar').click();
  await app.fill('Name of month 3', 'Thaw');
  await app.button('Add an era').click();
  await app.fill('Name of era 1', 'AR');
  await app.fill('First year of AR', '901');
  await expect(app.button('1 January 100 AR')).toBeVisible();
  await expect(app.card(CONSEQUENCES)).toBeHidden();

  await propose(app, 'Days of Thaw', '28');
  await app.button('Move Thaw up').click();
  await expect(app.card(CONSEQUENCES)).toContainText('1 date falls on a day that is gone');
  await expect(app.card(CONSEQUENCES)).toContainText('1 event falls on another weekday');
  await expect(app.page.getByRole('row', { name: /Wool fair/ }).getByRole('cell')).toHaveText([
    '30 Thaw 100 AR',
    '28 Thaw 100 AR',
    '2 April 100 AR',
  ]);
  await app.button('Keep the dates').click();
  await expect(app.card(CONSEQUENCES)).toBeHidden();

  await app.restart();
  await app.open('Oswin Thackeray');
  await expect(app.fact('Birth date')).toHaveText('9 Thaw 70 AR');
  await expect(app.fact('Age')).toHaveText('29');
  await app.go('Calendar');
  await expect(app.card('Coming up')).toContainText('28 Thaw 100 AR');
  await app.undo();
  await expect(app.card('Coming up')).toContainText('30 Thaw 100 AR');

  await app.button('Edit calendar').click();
  await app.box('Name of month 1').fill('Frost');
  await app.box('Weekdays').fill('Work, Rest');
  await app.quit();
  const { months, weekdays } = app.call('calendar.list').main.definition;
  expect([months[0].name, weekdays]).toEqual(['Frost', ['Work', 'Rest']]);
});

test('a realm gets a calendar of its own, which runs at its length of day', async ({ app }) => {
  await app.startWith('roster');
  await app.open('Vael');
  await app.fill('Hours in a day', '12');
  await app.button('Add calendar of its own').click();
  await app.box('Start from').selectOption('Thirteen months of 28, and a day');
  await propose(app, 'Today is called', '27 Bear 7');
  await propose(app, 'Name of month 13', 'Badger');
  await app.button('Keep the moments').click();
  await expect(app.card(CONSEQUENCES)).toBeHidden();

  await app.open('Vael');
  await expect(app.card('Local date')).toContainText('Saturday, 27 Badger 7');
  await app.button('1 January 1000').click();
  await app.button('A day').click();
  await app.page.keyboard.press('Escape');
  await app.card('Local date').getByRole('link', { name: 'Stillday 7', exact: true }).click();
  await expect(days(app)).toContainText('A festival outside the week');
});

test('the timeline zooms from the whole history to one birth', async ({ app }) => {
  await app.startWith('sample');
  await app.go('Timeline');
  await expect(app.card('C/O changes in view')).toContainText(
    '−11 Tessaly2 November 1003 · The Warden Stone cracks',
  );
  const births = app.page.getByRole('group', { name: 'Births on the timeline' });
  await births.getByRole('button').first().click();
  await expect(births.getByRole('link').first()).toBeVisible();

  const range = heading(app, / to /);
  const before = await range.innerText();
  await app.box('Timeline chart').press('-');
  await expect(range).not.toHaveText(before);
  await app.button('Zoom in').click();
  await expect(range).toHaveText(before);

  const name = await births.getByRole('link').first().innerText();
  await births.getByRole('link').first().click();
  await expect(app.page.getByRole('article', { name })).toBeVisible();
});

test('dragging the timeline moves it, and Ctrl with the wheel zooms', async ({ app }) => {
  await app.startWith('sample');
  await app.go('Timeline');
  await app.button('Today').click();
  const { mouse, keyboard } = app.page;
  const { x, y, width } = await app.box('Timeline chart').boundingBox();
  await mouse.move(x + width / 4, y + 8);
  await mouse.down();
  await mouse.move(x + width - 2, y + 8, { steps: 5 });
  await mouse.up();
  await expect(app.card('Events in view')).toContainText('The salt rain');
  await expect(app.card('Events in view')).not.toContainText('caravan');
  await keyboard.down('Control');
  await mouse.wheel(0, 1400);
  await expect(app.card('Events in view')).toContainText('Maud Corvane is crowned');
});

test('axe finds nothing serious on the screens about time', async ({ app }) => {
  await app.startWith('sample');
  const inspect = async (card: string) => {
    await expect(app.card(card)).toBeVisible();
    await expectSound(app.page, card);
  };
  await app.go('Timeline');
  await inspect('Births in view');
  await app.go('Calendar');
  await inspect('Coming up');
  await app.button('Edit calendar').click();
  await propose(app, 'Leap days, February', '1');
  await inspect(CONSEQUENCES);
});

test('players see an event only once it is revealed, and never its hidden entry', async ({
  app,
}) => {
  await app.startWith('sample');
  app.call('entry.reveal', { ids: [app.stored('Salt Carriers').id], visibility: 'hidden' });
  await app.restart();
  const asPlayers = async (screen: string) => {
    await app.button('View as players').click();
    await app.page.getByRole('link', { name: screen, exact: true }).click();
  };
  const main = app.page.getByRole('main');
  await asPlayers('Calendar');
  await app.button('The spring caravan leaves', days(app)).click();
  await expect(app.dialog).toContainText('short of guards');
  await expect(app.page.locator('body')).not.toContainText(
    /Salt Carriers|Wardens inspect|Smugglers|New event|Edit calendar/,
  );
  await app.page.keyboard.press('Escape');

  await app.button('Back to your view').click();
  await app.button('The Wardens inspect the Stone').click();
  await app.choose('Event visibility', 'Revealed');
  await app.button('Done').click();
  await asPlayers('Timeline');
  await expect(app.card('Events in view')).toContainText('The Wardens inspect the Stone');
  await expect(main).not.toContainText(/Wardens of the Line|hammer|Births|C\/O/);
});

test('quitting takes back a new event that nobody wrote in, and keeps one that has a name', async ({
  app,
}) => {
  await app.startWith('nothing');
  for (const name of ['', 'Fair']) {
    await app.go('Calendar');
    await app.button('New event').click();
    await expect(app.box('Event name')).toBeFocused();
    await app.page.keyboard.type(name);
    await app.restart();
  }
  await app.go('Calendar');
  await expect(app.page.locator('.month-grid .chip')).toHaveText(['Fair']);
});
