import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';
import { openPlayerScreen, order, printed, SCREEN } from './play.ts';

const BOX = 'Note, dice or name';
const A4 = [210, 297];
const LETTER = [216, 279];

test('a game night runs from the keyboard, and is as it was after a restart', async ({ app }) => {
  await app.startWith('sample');
  await app.go(SCREEN);
  const { keyboard } = app.page;
  await expect(app.card('Scenes')).toContainText('wants a favour');
  await app.box('Played: Toll at Brine Gate').check();
  await expect(app.card('Scenes')).toContainText('runs if he is accused');
  await app.button(/^Reveal The crate held/).click();
  await expect(app.card('Clues')).toContainText('1 of 3 revealed');

  await keyboard.press('n');
  const stranger = app.page.locator('.open-entry', { hasText: 'Manner' });
  await expect(stranger).toContainText('The Heron and Lamp');
  await app.button(/^Life: /, stranger).click();
  await expect(app.page.getByRole('dialog', { name: 'Breakdown of Life' })).toBeVisible();
  await keyboard.press('Escape');
  await expectSound(app.page);
  await app.undo();
  await expect(stranger).toBeHidden();

  await keyboard.press('q');
  await expect(app.box(BOX)).toBeFocused();
  // The page goes before any answer reaches it, as it may when the core is busy.
  await app.page.evaluate(() => {
    Object.defineProperty(MessageEvent.prototype, 'data', { get: () => '{"id":0,"reply":{}}' });
  });
  await keyboard.type('Nobody bribed [[Urga Flintback]]\nBut not yet entered');
  await app.restart();
  await app.go(SCREEN);
  await expect(app.card('Log').locator('[data-type=note]')).toHaveText([
    /1012, \d\d:\d\dBut not yet entered/,
    /Nobody bribed Urga Flintback/,
    /sack of salt/,
  ]);
  await expect(app.card('Scenes')).toContainText('1 of 3 played');
});

test('a whole evening is played without leaving the screen, and its log drafts the recap', async ({
  app,
}) => {
  await app.startWith('sample');
  await app.go(SCREEN);
  const { keyboard } = app.page;
  const address = app.page.url();
  const log = app.card('Log');
  const enter = async (text) => {
    await keyboard.press('q');
    await expect(app.box(BOX)).toBeFocused();
    await keyboard.type(`${text}\n`);
    await keyboard.press('Escape');
  };

  await enter('1d1+6');
  await expect(log).toContainText('Rolled 1d1+6: 7');
  await enter('@Weather on');
  await app.button('Roll', app.card('Result')).click();
  await expect(log).toContainText('Weather on the road: ');
  await enter('@sabeth or');
  const caster = app.card('Sabeth Orrow');
  await app.button(/^Roll Might/, caster).click();
  await expect(log.locator('[data-type=deed]')).toContainText(/Sabeth Orrow.*(Might|MI)/);
  await app.button(/^Roll Kiln Mitts/, caster).click();
  await app.button('Sir Gawen Thistle', app.dialog).click();
  await expect(app.card('Report')).toBeVisible();
  await keyboard.press('Escape');
  await expect(log.locator('[data-type=deed]').first()).toContainText(/Sabeth Orrow.* cast/);

  const tibby = app.card('Party').getByRole('listitem', { name: 'Tibby Eelfoot' });
  await app.button('Edit Life left', tibby).press('Enter');
  await keyboard.type('-12\n');
  await expect(tibby.getByRole('group', { name: 'Life' })).toContainText('142 / 154');
  await expect(log).toContainText('12 LIF');
  await app.button(/^Reveal The crate held/).click();
  await expect(log).toContainText('Revealed: The crate held');
  await keyboard.press('h');
  await expect(log).toContainText('Time passes: 1 hour');
  await app.undo();
  await expect(log).not.toContainText('Time passes');
  await keyboard.press('n');
  await expect(log).toContainText('turns up');
  await expectSound(app.page);

  await app.button(/^Fight /).click();
  await expect(app.box('Turn order').getByRole('listitem')).toHaveCount(5);
  await app.button('Korrak Flintback', app.card('Cast')).dragTo(app.card('Combatants'));
  await expect(app.box('Turn order')).toContainText('Korrak Flintback');
  await app.button('Start the encounter').click();
  await expect(
    app.card('Fight').getByRole('region', { name: 'Sicarius stat block' }),
  ).toBeVisible();
  const blows = await log.locator('[data-type=blow]').count();
  await app.button('Do it').click();
  await expect(log.locator('[data-type=blow]').nth(blows)).toBeAttached();
  await expectSound(app.page);
  await app.button('End the encounter').click();
  await expect(app.card('Over')).toBeVisible();
  await enter('The stranger fled');
  await expect(log).toContainText('The stranger fled');
  expect(app.page.url()).toBe(address);

  await app.button('Draft the recap').click();
  await expect(app.card('Recap')).toContainText(/Revealed: The crate held.*The stranger fled/s);
  await expect(app.card('Recap').getByRole('heading')).toBeInViewport();
});

test('the screen serves with no game session and no rule system', async ({ app }) => {
  await app.startWith('nothing');
  for (const id of app.call('system.list')) app.call('system.switch', { id, on: false });
  await app.go(SCREEN);
  const { keyboard } = app.page;
  await app.box(BOX).fill('roll 2d1');
  await keyboard.press('Enter');
  await expect(app.card('Log')).toContainText('Rolled 2d1: 2');
  await expect(app.card('No game session is planned')).toBeVisible();
  await app.pick('Player character', 'Ansa', 'Create');
  for (const [typed, shown] of [
    ['30', '30 / 30'],
    ['-12', '18 / 30'],
  ]) {
    await app.button('Edit Hit points left', app.card('Party')).click();
    await keyboard.type(`${typed}\n`);
    await expect(app.card('Party')).toContainText(shown);
  }
  await expect(app.card('Log')).toContainText('Ansa loses 12 Hit points');
  await expectSound(app.page);
  await keyboard.press('f');
  await app.button('Start the encounter').click();
  await expect(app.card('Turn').getByRole('heading')).toHaveText('Round 1 · Ansa');
  await expect(app.page.getByTitle('HP: 18 of 30')).toBeVisible();
});

test('a key acts once while both sides show the play screen', async ({ app }) => {
  await app.startWith('nothing');
  await app.go(SCREEN);
  await app.sidebar.getByRole('link', { name: 'Home' }).click({ modifiers: ['Shift'] });
  await app.box('At the side').getByRole('heading', { name: 'Home' }).click();
  await app.page.evaluate(() => (location.hash = '/game'));
  await expect(app.box('Note, dice or name')).toHaveCount(2);
  await app.page.keyboard.press('h');
  await expect(app.button(/^Undo: Advance/)).toBeVisible();
  await app.saved();
  expect(app.call('chronicle.list').total).toBe(1);
});

test('a quick note turns the list back to its first page', async ({ app }) => {
  await app.startWith('sample');
  await app.go(SCREEN);
  const first = app.card('Log').getByRole('listitem').first();
  const note = async (text) => {
    await app.box(BOX).fill(text);
    await app.page.keyboard.press('Enter');
    await expect(first).toContainText(text);
  };
  for (let count = 1; count <= 30; count += 1) await note(`Note ${count}`);
  await app.button('Next page').click();
  await expect(first).toContainText('sack of salt');
  await note('The latest');
});

test('the player screen shows what is sent to it, and lets go of what is taken back', async ({
  app,
}) => {
  await app.startWith('sample');
  await app.go(SCREEN);
  const tv = await openPlayerScreen(app);
  await expect(tv.getByRole('main')).toContainText('April 1012');
  expect(await tv.evaluate(() => [window.opener, document.referrer])).toEqual([null, '']);

  await app.button(/^Reveal and show A bill of lading/).click();
  await expect(tv.getByRole('article')).toContainText('Received at Brine Gate');
  await expect(tv.getByRole('article')).not.toContainText('watermark');
  await expectSound(tv);
  await app.undo();
  await expect(tv.getByRole('article')).toBeHidden();

  await app.button(/^Show only the picture of Odile/).click();
  await expect(tv.getByRole('img', { name: 'A picture' })).toHaveJSProperty('naturalWidth', 480);
  expect(await tv.content()).not.toContain('Odile');

  await app.button(/^Show Plan of the Harbour/).click();
  await expect(tv.getByRole('figure')).toContainText('The gate');
  await expect(tv.getByRole('figure')).not.toContainText('Third pier');

  const body = `${'A long letter goes on. '.repeat(150)}\n\nYours faithfully`;
  app.call('entry.create', { entries: [{ kind: 'note', name: 'Epistle', body }] });
  await app.pick('Reveal and show', 'Epistle');
  await expect(tv.getByText('Yours faithfully')).toBeInViewport({ ratio: 1 });

  await app.button(/^Show The flaw was opened/).click();
  await expect(tv.getByRole('main')).toContainText('Guild make');
  await app.page.keyboard.press('b');
  await app.page.getByRole('switch', { name: 'Show the date' }).click();
  await expect(tv.getByRole('main')).toHaveText('Player screen');

  app.call('dice.roll', { formula: '1d1+6' });
  await app.page.getByRole('switch', { name: 'Show the last open roll' }).click();
  await expect(tv.getByRole('main')).toContainText('Rolled 7');
});

test('each document prints alone, on the paper that was chosen, without the address of the page', async ({
  app,
}) => {
  await app.startWith('sample');
  await app.go('Print');
  const token = new URL(app.page.url()).pathname;

  for (const [document, paper, size, words] of [
    ['Character sheets', 'A4', A4, 'Sabeth Orrow'],
    ['Stat blocks', 'Letter', LETTER, 'Korrak Flintback'],
    ['Item cards', 'A4', A4, 'Hearthbrand'],
    ['Gazetteer', 'Letter', LETTER, 'Smugglers’ cache'],
    ['Game session packet', 'A4', A4, 'Toll at Brine Gate'],
  ] as const) {
    await order(app, document, paper);
    await expect(app.box('Preview')).toContainText(words);
    const { text, sizes, links } = await printed(app);
    expect(text).toContain(words);
    expect(text).toContain('For the game master’s eyes only');
    expect(text).not.toMatch(/Search or jump|127\.0\.0\.1/);
    expect(links.join()).not.toContain(token);
    expect(sizes).toEqual(sizes.map(() => size));
  }
  await expectSound(app.page);

  await app.open('Hearthbrand');
  await app.button('More for this entry').click();
  await app.page.getByRole('menuitem', { name: 'Print…' }).click();
  await order(app, 'Item cards', 'Players’');
  await app.button('Reveal Hearthbrand').click();
  await expect(app.box('Preview')).toContainText('A plain sword');
  expect((await printed(app)).text).not.toMatch(/Kindle|game master/);
  await app.box('Players know the numbers of Hearthbrand').click();
  await expect(app.box('Preview')).toContainText('Kindle');
  expect(await printed(app)).toMatchObject({ title: 'Hearthbrand', sizes: [A4] });

  // The game master's version on the other side stays out of it.
  await app.sidebar.getByRole('link', { name: 'Tools' }).click({ modifiers: ['Shift'] });
  await app
    .box('At the side')
    .getByRole('link', { name: /^Print/ })
    .click();
  await expect(app.box('At the side')).toContainText('Sabeth Orrow');
  await app.page.keyboard.press('Alt+o');
  await expect(app.page).toHaveTitle('Hearthbrand');
  await app.page.emulateMedia({ media: 'print' });
  await expect(app.box('Preview').filter({ visible: true })).toContainText(['Kindle']);
  await expect(app.box('At the side').getByLabel('Preview', { exact: true })).toBeHidden();
});

test("the players' sheet names what it leaves out", async ({ app }) => {
  await app.startWith('sample');
  const [placeId] = app.call('entry.create', {
    entries: [{ kind: 'pc', name: 'Ansa', visibility: 'players' }],
  });
  app.call('entry.create', { entries: [{ kind: 'item', name: 'Bone flute', placeId }] });
  await app.go('Print');
  await order(app, 'Character sheets', 'Players’');
  await expect(app.page.getByText('Left out while hidden: Bone flute')).toBeVisible();
  await expect(app.box('Preview')).toContainText('Ansa');
  await expect(app.box('Preview')).not.toContainText('Bone flute');
});
