import { type App, expect, test } from './app.ts';
import { order, printed } from './play.ts';

async function startACampaign(app: App, game: string) {
  await app.start();
  await app.button('New campaign').click();
  await app.box('Name').fill('Test');
  await app.page.getByRole('radio', { name: game }).check();
  await app.box('Folder').fill(app.home);
  await app.page.keyboard.press('Enter');
  await expect(app.card('First steps')).toBeVisible();
}

/** Through the palette, as every step here can be. */
async function run(app: App, action: string) {
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.type(action);
  await app.page.getByRole('option', { name: action, exact: true }).click();
}

async function create(app: App, kind: string, name: string) {
  await run(app, `New ${kind}`);
  await app.nameIt(name);
}

async function planAndPlay(app: App, fight: () => Promise<void>) {
  await create(app, 'game session', 'The mill');
  await app.box('New scene').fill('Smoke over the river');
  await app.page.keyboard.press('Enter');
  await app.box('New clue').fill('The miller was paid');
  await app.page.keyboard.press('Enter');
  await app.pick('Add to the cast', 'Brannoch');

  await app.button('Play it at the table').click();
  await app.button(/^Reveal The miller was paid/).click();
  await app.page.keyboard.press('n');
  await expect(app.card('Cast').getByRole('listitem')).toHaveCount(2);
  await fight();

  await app.advance('30 days');
  await app.open('The mill');
  await app.page.getByRole('textbox', { name: 'Recap', exact: true }).fill('They saved the mill.');
  await app.saved();
  await app.button('Hidden from players').click();
  await app.restart();
  await expect(app.button(/^31 January 1000/)).toBeVisible();
  await app.open('The mill');
  await app.button('More for this entry').click();
  await app.page.getByRole('menuitem', { name: 'Print…' }).click();
  await order(app, 'Game session packet', 'Players’');
  await expect(app.box('Preview')).toContainText('They saved the mill.');
  const { text } = await printed(app);
  expect(text).toMatch(/They saved the mill/);
  expect(text).toMatch(/The miller was paid/);
  expect(text).not.toMatch(/Brannoch|Smoke/);
}

test('a game master of another game keeps notes, NPCs and initiative, and never meets Sicarius', async ({
  app,
}) => {
  await startACampaign(app, 'Another game');
  await create(app, 'realm', 'The Vale');
  await create(app, 'item', 'Silver key');
  await create(app, 'NPC', 'Brannoch');

  await planAndPlay(app, async () => {
    await create(app, 'encounter', 'Goblins');
    await app.pick('Add a character or group', 'Brannoch');
    await app.box('Name of a blank foe').fill('Goblin');
    await app.page.keyboard.press('Enter');
    await app.button('Start the encounter').click();
    await expect(app.card('Turn').getByRole('heading')).toContainText('Round 1');
  });

  for await (const title of app.everyScreen()) {
    if (/Rule systems|Activity|Manual/.test(title)) continue;
    await expect
      .soft(app.page.getByRole('main'), title)
      .not.toContainText(/Sicarius|Chaos|C\/O|POW|\bWebs?\b|[Oo]ccult/);
  }
});

test('an Arbiter fills a realm, plays a game session, and finds a wound healed a month on', async ({
  app,
}) => {
  await startACampaign(app, 'Sicarius');
  await create(app, 'realm', 'The Vale');
  await app.setLevel('12', 'Set the level');
  await run(app, 'Generate NPCs');
  await app.dialog.getByRole('button', { name: /^Add \d+/ }).click();
  await app.names().first().click();
  await app.fill('Name', 'Brannoch');
  const { id } = app.stored('Brannoch');
  const lost = () => app.call('entry.get', { id }).sheets.sicarius.lost.LIF ?? 0;

  await planAndPlay(app, async () => {
    await create(app, 'encounter', 'Raiders');
    await app.pick('Add a character or group', 'Brannoch');
    await app.box('Name of a blank foe').fill('Raider');
    await app.page.keyboard.press('Enter');
    await app.button('Start the encounter').click();
    await app.button('Do it', app.card('Turn')).click();
    await app.button('End the encounter').click();
    await app.open('Brannoch');
    await app.act('Take damage');
    await app.goAhead();
    await app.button('Done').click();
    expect(lost()).toBeGreaterThan(0);
  });
  expect(lost()).toBeLessThan(10);
});
