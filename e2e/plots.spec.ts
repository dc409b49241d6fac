import { type App, expect, test } from './app.ts';

async function addLines(app: App, noun: string, ...lines: string[]) {
  for (const line of lines) {
    await app.page.getByRole('textbox', { name: `New ${noun}` }).fill(line);
    await app.page.keyboard.press('Enter');
    await expect(app.button(`Remove ${line}`)).toBeVisible();
  }
}

async function write(app: App, name: string, text: string) {
  await app.page.getByRole('textbox', { name, exact: true }).fill(text);
  await app.saved();
}

test('a quest gets steps, a clock and a status, and keeps them', async ({ app }) => {
  await app.startWith('nothing');
  await app.create('Quests', 'quest', 'Heist');
  await expect(app.card('Steps')).toContainText('List what the party must do');
  await addLines(app, 'step', 'Enter', 'Scout');
  await app.button('Move Scout up').click();
  await expect(app.box('Step 1')).toHaveValue('Scout');
  await app.box('Done: Scout').check();
  await app.fill('Step 2', 'Enter the vault');
  await app.button('Reveal Scout to players').click();
  await expect(app.page.getByText('until you reveal the quest')).toBeVisible();

  await app.button('Add a clock').click();
  await addLines(app, 'clock', 'Alarm');
  await app.choose('Segments of Alarm', '8');
  const clock = () => app.page.getByRole('slider', { name: 'Clock: Alarm' });
  const shows = (text: string) => expect(clock()).toHaveAttribute('aria-valuetext', text);
  await clock().locator('path').nth(2).click();
  await shows('3 of 8');
  await clock().locator('path').nth(2).click();
  await shows('2 of 8');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight']) await clock().press(key);
  await shows('5 of 8');
  await app.saved();
  await clock().press('End');
  await expect(app.card('Clocks')).toContainText('Full');
  await app.undo();
  await shows('5 of 8');
  await app.choose('Status', 'Failed');

  await app.restart();
  await app.go('Quests');
  await expect(app.page.getByRole('row', { name: /Heist/ })).toContainText('Failed1');
  await app.open('Heist');
  await shows('5 of 8');
  await expect(app.box('Done: Scout')).toBeChecked();
  await expect(app.box('Step 2')).toHaveValue('Enter the vault');
  await expect(app.button('Revealed. Hide Scout from players')).toBeVisible();

  await app.box('Step 2').fill('');
  await expect(app.page.getByRole('alert')).toHaveText('A line cannot be empty.');
});

test('a game session is prepared, played and carried over', async ({ app }) => {
  await app.startWith('roster');
  await app.create('Game sessions', 'game session', 'Session 1');
  await app.opener('Date').click();
  await app.box('Date of the game session').pressSequentially('03052027');
  await app.saved();
  await addLines(app, 'scene', 'Arrival', 'Ambush');
  await write(app, 'Notes of the scene Ambush', 'Six crossbows');
  await addLines(app, 'clue', 'Ink on her cuff');
  await app.pick('About an entry', 'Ysolde Marr');
  await addLines(app, 'clue', 'Wet boots');
  await app.button('Add a checklist item').click();
  await addLines(app, 'checklist item', 'Snacks', 'Draw the map');
  await app.pick('Add to the cast', 'Ysolde Marr');

  await app.box('Played: Arrival').check();
  await app.box('Done: Snacks').check();
  await app.button('Reveal Wet boots to players').click();
  await write(app, 'Recap', 'They came in from the rain.');
  await expect(app.card('Left over')).toContainText('1 scene, 1 clue, 1 checklist item to a new');
  await app.button('Carry over').click();
  await expect(app.page.getByRole('article', { name: 'Session 2' })).toBeVisible();
  await expect(app.card('Clues')).toContainText('Carried over from Session 1');

  await app.undo();
  await app.open('Session 1');
  await expect(app.box('Scene 2')).toHaveValue('Ambush');
  await expect(app.fact('Status')).toHaveText('Planned');
  await app.button(/^Redo: Carry/).click();
  await expect(app.box('Scene 2')).toBeHidden();

  await app.restart();
  expect(app.call('session.next')).toMatchObject({
    name: 'Session 2',
    scenes: [{ text: 'Ambush', notes: 'Six crossbows' }],
    clues: [{ text: 'Ink on her cuff', about: { name: 'Ysolde Marr' } }],
    tasks: [{ text: 'Draw the map' }],
  });
  expect(app.call('session.get', { id: app.stored('Session 1').id }).recap).toBe(
    'They came in from the rain.',
  );
  await app.go('Game sessions');
  await expect(app.page.getByRole('row', { name: /Session 1/ })).toContainText('2027-03-05Played');
  await app.page.getByPlaceholder('Status').click();
  await app.page.getByRole('option', { name: 'Planned' }).click();
  await expect(app.names()).toHaveText(['Session 2']);
  await app.page.keyboard.press('Escape');

  await app.open('Ysolde Marr');
  await expect(app.card('Clues about this')).toContainText('Ink on her cuff');
  await app.card('In the cast of').getByRole('link', { name: 'Session 1' }).click();
  await app.button('Take Ysolde Marr out of the cast').click();
  await expect(app.card('Cast')).toContainText('Add the people');
});

test('Home shows what is next, and players see only what is revealed', async ({ app }) => {
  await app.startWith('sample');
  await app.go('Home');
  const quests = app.card('Open quests');
  await expect(quests.getByRole('link')).toHaveText([/Warden Stone/, /the fens/, /torn page/]);
  await expect(quests.getByRole('listitem').first()).toContainText('2 of 5 done');
  await quests.getByRole('slider', { name: 'Clock: Tessaly slides into Chaos' }).press('ArrowUp');
  await app.saved();
  await expect(app.card('Next game session')).toContainText('The corner room');
  await app
    .card('Next game session')
    .getByRole('link', { name: /^Session 2/ })
    .click();
  await expect(app.box('Notes of the scene Toll at Brine Gate')).toContainText(
    'Urga Flintback wants a favour',
  );
  await app.button(/^Reveal The crate held/).click();
  await expect(app.card('Clues')).toContainText('1 of 3 revealed');

  await app.button('View as players').click();
  const main = app.page.getByRole('main');
  const known = app.page.getByRole('navigation', { name: 'What players know' });
  await known.getByRole('link', { name: 'Clues' }).click();
  await expect(main.getByRole('listitem')).toHaveText([
    /^The crate held a wedge of the Stone itself\.\s*$/,
    /^A veiled lady .* coin\.\s*Found in Session 1/,
    /^The Stone rang once.*\s*About Old Gudgeon/,
  ]);

  await main
    .getByRole('link', { name: /^Session 1/ })
    .first()
    .click();
  await expect(app.card('Recap')).toContainText('Friday, 18 December 2026');
  await expect(app.card('Recap')).toContainText('one clear note');
  await expect(app.card('Clues found').getByRole('listitem')).toHaveCount(2);
  await expect(main).not.toContainText(/palace|over supper|Ansel Pike|character sheets/);
  await app.card('Recap').getByRole('link', { name: 'Old Gudgeon' }).click();
  await expect(app.card('Clues about this')).toContainText('The Stone rang once');

  await known.getByRole('link', { name: 'Who cracked the Warden Stone?' }).click();
  await expect(app.card('Progress').getByRole('listitem')).toHaveCount(3);
  await expect(app.card('Progress').getByRole('img', { name: '6 of 8 filled' })).toBeVisible();
  await expect(main).not.toContainText(/Odile|Tobiah/);
});
