import { blankPng } from '#electron/features/maps/testing.ts';
import { expect, test } from './app.ts';

test('a game session is prepared with notes, people, time, a quest, a map and a table', async ({
  app,
}) => {
  test.slow();
  await app.startWith('roster');
  const create = async (screen, noun, name) => {
    await app.go(screen);
    await app.button(`New ${noun}`).first().click();
    await app.nameIt(name);
  };
  const enter = async (box, text) => {
    await app.box(box).fill(text);
    await app.page.keyboard.press('Enter');
    await app.saved();
  };
  const reveal = async () => {
    await app.button('Hidden from players').click();
    await expect(app.button('Revealed to players')).toBeVisible();
  };

  await test.step('a faction with a ranked member and a secret enemy', async () => {
    await create('Factions & groups', 'faction', 'Gate Watch');
    await reveal();
    await app.button('Add a rank').click();
    await enter('New rank', 'Captain');
    await app.pick('Add a member', 'Oswin');
    await app.choose('Rank of Oswin Thackeray', 'Captain');
    await app.button('Add a relation').click();
    await app.box('Relation type').first().fill('hunts');
    await app.page.keyboard.press('Tab');
    await app.pick('Other entry', 'Nix');
    await app.page.getByRole('link', { name: 'Show in the graph' }).click();
    await expect(app.card('Entries in the graph')).toContainText('Gate Watch hunts Nix');
  });

  await test.step('a note with links and a secret', async () => {
    await create('Notes', 'note', 'The theft');
    await app.notes.click();
    await app.page.keyboard.type('The [[Gate Watch]] lost its seal.');
    await app.button('Secret').click();
    await app.page.keyboard.type('CANARY: [[Nix]] has it.');
    await expect(app.notes.locator('[data-entry]')).toHaveText(['Gate Watch', 'Nix']);
    await reveal();
  });

  await test.step('a month of its own name, with a fair in it', async () => {
    await app.go('Calendar');
    await app.page.locator('header').getByRole('button', { name: 'New event' }).click();
    await app.fill('Event name', 'Wool fair');
    await app.fill('Event date', '3 January 1000');
    await app.choose('Event visibility', 'Revealed');
    await app.button('Done').click();
    await app.button('Edit calendar').click();
    await app.fill('Name of month 1', 'Frost');
    await app.go('Timeline');
    await expect(app.page.getByRole('main')).toContainText('Wool fair');
  });

  await test.step('a map and a table', async () => {
    await create('Maps', 'map', 'East quarter');
    await app
      .box('Map file')
      .setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer: blankPng(800, 600) });
    await app.button('Add a pin').click();
    await app.box('Map picture').click();
    await app.pick('Links to', 'Nix');
    await reveal();
    await create('Random tables', 'random table', 'At the fair');
    await app.button('Paste a list').click();
    await app.box('One result on each line').fill('1-6 2d1 drovers');
    await app.button('Add the rows').click();
    await app.button('Roll').click();
    await expect(app.box('Results')).toContainText('2 drovers');
  });

  await test.step('the quest and the game session', async () => {
    await create('Quests', 'quest', 'Find the seal');
    await enter('New step', 'Question the captain');
    await app.button('Add a clock').click();
    await enter('New clock', 'The seal is sold');
    await create('Game sessions', 'game session', 'Session 1');
    for (const scene of ['The gate', 'The fair']) await enter('New scene', scene);
    await app.page
      .getByRole('textbox', { name: 'Notes of the scene The fair' })
      .fill('Roll on [[At the fair]].');
    await app.pick('Add to the cast', 'Oswin');
    for (const clue of ['The lock was picked', 'CANARY saw her']) await enter('New clue', clue);
    await app.button('Add a checklist item').click();
    await enter('New checklist item', 'Print the map');
  });

  await app.restart();
  await app.go('Home');
  await expect(app.card('Next game session')).toContainText('Session 1');
  await expect(app.card('Open quests')).toContainText('Question the captain');
  await expect(app.card('Coming up')).toContainText('3 Frost 1000');
  await expect(app.card('Recent entries')).toContainText('Find the seal');
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.type('wool');
  await app.page.getByRole('option', { name: /Wool fair/ }).click();
  await expect(app.box('Event date')).toHaveValue('3 Frost 1000');
  await app.button('Done').click();

  await test.step('play, and carry over what is left', async () => {
    await app.open('Session 1');
    await app.box('Played: The gate').check();
    await app.button('Reveal The lock was picked to players').click();
    await app.button('Carry over').click();
    await app.open('Session 2');
    await expect(app.box('Scene 1')).toHaveValue('The fair');
    await expect(app.card('Scenes').getByRole('link', { name: 'At the fair' })).toBeVisible();
  });

  await app.button('View as players').click();
  const known = app.page.getByRole('navigation', { name: 'What players know' });
  const seen = {
    Clues: 'The lock was picked',
    Calendar: 'Wool fair',
    'The theft': 'lost its seal',
    'Gate Watch': 'Faction',
    'East quarter': 'Measure',
  };
  for (const [name, text] of Object.entries(seen)) {
    await known.getByRole('link', { name, exact: true }).click();
    await expect(app.page.getByRole('main')).toContainText(text);
    expect(await app.page.locator('body').innerHTML()).not.toMatch(/CANARY|Nix|Oswin|Session/);
  }
});
