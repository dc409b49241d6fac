import Database from 'better-sqlite3';
import { plantMarkers } from '#electron/features/players/testing.ts';
import { type App, expect, test } from './app.ts';
import { arbiter } from './hosts.ts';
import { openPlayerScreen, order, printed, SCREEN } from './play.ts';

const MOST_MOVES = 300;

async function startWithMarkers(app: App, ...revealed: string[]) {
  arbiter('new', app.file, '--sample');
  for (const name of revealed)
    app.call('entry.reveal', { ids: [app.idOf(name)], visibility: 'players' });
  const database = new Database(app.file);
  plantMarkers(database);
  database.close();
  app.call('campaign.reindex');
  await app.start(app.file);
}

const isWon = (app: App) =>
  app
    .card('Turn')
    .getByText(/the last side standing/)
    .isVisible();

/** Makes the suggested move, up to `count` times, and calls `look` after each. */
async function play(app: App, count: number, look: () => Promise<unknown>) {
  const turn = async () =>
    (await app.page.getByRole('log').textContent()) + (await app.card('Turn').textContent());
  for (let move = 0; move < count && !(await isWon(app)); move += 1) {
    const before = await turn();
    await app.button('Do it', app.card('Turn')).click();
    await expect.poll(turn, { intervals: [20] }).not.toBe(before);
    // The log can come before the rest, and the button is held until all has.
    await expect(app.card('Turn').locator('[aria-disabled=true]')).toHaveCount(0);
    await look();
  }
}

test('a fight runs to its end across a restart, and no secret reaches the player screen', async ({
  app,
}, { project }) => {
  test.slow();
  await startWithMarkers(app, 'A bill of lading');
  const [traffic, seen]: [string[], string[]] = [[], []];
  await app.go(SCREEN);
  let tv = await openPlayerScreen(app, traffic);
  const look = async () => seen.push(await tv.content());
  const turns = () => tv.getByRole('list', { name: 'Who acts when' });

  for (const [button, role] of [
    [/^Show A bill of lading/, 'article'],
    [/^Show only the picture of Odile/, 'img'],
    [/^Show Plan of the Harbour/, 'figure'],
  ] as const) {
    await app.button(button).click();
    await expect(tv.getByRole(role)).toBeVisible();
    await look();
  }

  await app.open('Ambush at the ford CANARY');
  await app.button('Start the encounter').click();
  await expect(turns()).toContainText('Sabeth Orrow');
  await expect(turns()).toContainText('Unknown 5');
  await expect(app.card('Combatants')).toContainText('“Unknown 5”');
  await play(app, 6, look);
  const heading = await app.card('Turn').getByRole('heading').textContent();
  await expect(tv.getByRole('heading', { level: 2 })).toHaveText(heading.split(' · ')[0]);
  const midway = await tv.getByRole('main').textContent();

  await app.restart();
  await tv.close();
  await app.open('Ambush at the ford CANARY');
  await expect(app.card('Turn').getByRole('heading')).toHaveText(heading);
  tv = await openPlayerScreen(app, traffic);
  await expect(tv.getByRole('main')).toHaveText(midway);

  await play(app, MOST_MOVES, look);
  expect(await isWon(app)).toBe(true);
  await expect(turns().locator('s').first()).toBeVisible();
  await app.button('End the encounter').click();
  await expect(app.card('Over')).toBeVisible();
  await expect(turns()).toBeHidden();

  // The desktop's IPC cannot be listened to from a test; there the page's content stands for it.
  if (project.name === 'browser') expect(traffic.join()).toContain('"name":"Unknown 5"');
  expect([...traffic, ...seen].filter((text) => text.includes('CANARY'))).toEqual([]);
});

test("no secret reaches a players' PDF, though each is in the game master's", async ({ app }) => {
  test.slow();
  await startWithMarkers(app, 'Hearthbrand', 'Session 2', 'A bill of lading');
  app.call('cast.add', { id: app.idOf('Session 2'), memberIds: [app.idOf('Goodwife Tansy')] });
  await app.go('Print');

  for (const [document, words] of [
    ['Character sheets', 'Sabeth Orrow'],
    ['Stat blocks', 'Goodwife Tansy'],
    ['Item cards', 'Hearthbrand'],
    ['Gazetteer', 'Chart of the Kingdom'],
    ['Game session packet', 'one clear note'],
  ]) {
    await order(app, document, 'Game master’s');
    await expect(app.box('Preview')).toContainText(words);
    expect((await printed(app)).text).toContain('CANARY');

    await order(app, document, 'Players’');
    await expect(app.box('Preview')).toContainText(words);
    const pdf = await printed(app);
    expect(pdf.text).toContain(words);
    expect(JSON.stringify(pdf).replace(/\s/g, '')).not.toContain('CANARY');
  }
});
