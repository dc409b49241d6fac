import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

test('the tray rolls formulas, checks and groups from the keyboard, into a log that lasts', async ({
  app,
}) => {
  await app.startWith('sample');
  const tray = () => app.page.getByRole('complementary', { name: 'Dice tray' });
  const latest = () => tray().getByRole('listitem').first();
  const roll = async (formula: string) => {
    await app.box('Dice formula').fill(formula);
    await app.page.keyboard.press('Enter');
  };

  await app.page.keyboard.press('ControlOrMeta+d');
  await expect(app.box('Dice formula')).toBeFocused();
  await roll('2d1kh1+5');
  await expect(latest().locator('.total')).toHaveText('6');
  await expect(latest().getByTitle('Dropped')).toHaveText('1');
  await roll('1d1!');
  await expect(tray().getByRole('alert')).toContainText('explodes on every face');
  await roll('9999999d6');
  await expect(tray().getByRole('alert')).toContainText('too many dice');
  await app.box('Dice formula').fill('6d10cs>=8');
  await expect(tray()).toContainText('1.8 on average');
  await expect(app.box('Difficulty Factor')).toBeHidden();
  await app.box('Dice formula').fill('4d6kh3');
  await expect(tray().getByRole('img', { name: /Exact odds/ })).toBeVisible();
  await expect(tray()).toContainText('12.24 on average');
  await app.page.keyboard.press('Escape');
  await expect(tray()).toBeHidden();

  await app.openSheet('Hrumund Slatejaw');
  const { MI } = app.stored('Hrumund Slatejaw').sheets.sicarius.stats;
  await app.page.getByTitle('Roll Might').click();
  await expect(app.box('Difficulty Factor')).toBeFocused();
  await app.page.keyboard.type(String(40 - MI));
  await expect(tray()).toContainText('40% to succeed');
  await app.page.keyboard.press('Enter');
  await expect(latest()).toContainText(/Hrumund Slatejaw.*(Success|Failure) by \d+ against 40/);

  await app.pick('Roll for', 'The Party');
  await tray().getByLabel('Hidden').click();
  await tray().getByLabel('Draw cards').check();
  await roll('ID <= @Hide');
  await expect(latest()).toContainText(/hidden \d of 4 succeed/);
  await expect(latest()).toContainText(/[♠♣] \w+[♥♦]/);
  await expectSound(app.page);

  await app.restart();
  await app.button(/^Dice tray/).click();
  await expect(tray().getByRole('listitem')).toHaveCount(3);
  await app.undo();
  await expect(tray().getByRole('listitem')).toHaveCount(2);
});

test('Hidden outlasts a restart and holds for dice in notes, and a roll turns the log back to it', async ({
  app,
}) => {
  await app.startWith('sample');
  await app.page.keyboard.press('ControlOrMeta+d');
  await app.page.getByRole('switch', { name: 'Hidden' }).click();
  await app.saved();
  await app.restart();
  const { keyboard } = app.page;
  const latest = app.box('Rolls').getByRole('listitem').first();
  await app.open('The Heron and Lamp');
  await app.card('Notes').getByText('1d4').click();
  await app.openSheet('Hrumund Slatejaw');
  await app.page.getByTitle('Roll Might').click();
  await expect(latest).toContainText(/1d4\s*hidden/);
  await expect(app.page.getByRole('switch', { name: 'Hidden' })).toBeChecked();
  await keyboard.press('Enter');
  await expect(latest).toContainText(/@MI\s*hidden/);

  for (let total = 1; total <= 20; total += 1) {
    await app.box('Dice formula').fill(`${total}d1`);
    await keyboard.press('Enter');
    await expect(latest.locator('.total')).toHaveText(String(total));
  }
  await app.button('Next page', app.box('Dice tray')).click();
  await expect(latest).toContainText('@MI');
  await app.box('Dice formula').fill('1d1+76');
  await keyboard.press('Enter');
  await expect(latest.locator('.total')).toHaveText('77');
});

test('a plain encounter is prepared, run, and carried over a restart', async ({ app }) => {
  await app.startWith('sample');
  await app.create('Encounters', 'encounter', 'Brawl');
  await app.choose('Rules', 'Plain initiative');
  await app.pick('Add a character or group', 'Tibby Eelfoot');
  await app.button('Tibby Eelfoot').click();
  await app.fill('Hit points', '30');
  await app.fill('Initiative', '25');
  await app.box('How many').fill('2');
  await app.box('Name of a blank foe').fill('Drunk');
  await app.page.keyboard.press('Enter');
  await expect(app.button('Drunk 2')).toBeVisible();
  await app.choose('Side of Drunk 2', 'Party');
  await app.button('Start the encounter').click();

  const turn = () => app.card('Turn');
  await expect(turn().getByRole('heading')).toHaveText('Round 1 · Tibby Eelfoot');
  await turn().getByLabel('Move', { exact: true }).selectOption('Damage');
  await turn().getByLabel('Who').selectOption('Tibby Eelfoot');
  await turn().getByLabel('Amount').fill('23');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByTitle('HP: 7 of 30')).toBeVisible();
  await expect(app.button('Do it', turn())).toBeEnabled();
  await turn().getByLabel('Move', { exact: true }).selectOption('Add a condition');
  await turn().getByLabel('Condition').fill('Dazed');
  await turn().getByLabel('Rounds').fill('2');
  await app.page.keyboard.press('Enter');
  await expect(app.card('Combatants')).toContainText('Dazed, 2 rounds');
  await expect(app.button('Do it', turn())).toBeEnabled();
  await app.page.keyboard.press('Enter');
  await expect(turn().getByRole('heading')).toHaveText(/Round 1 · Drunk/);

  await app.restart();
  await app.button('Back to the fight: Brawl').click();
  await expect(app.page.getByTitle('HP: 7 of 30')).toBeVisible();
  await expect(app.card('Combatants')).toContainText('Dazed, 2 rounds');
  await expect(
    app.box('Turn order').getByRole('listitem').filter({ hasText: 'Drunk 2' }),
  ).toContainText('Party');
  await expectSound(app.page);

  // The keyboard leaves for the tray while a move is on its way, and stays there.
  await app.button(/^Dice tray/).click();
  await expect(app.box('Dice formula')).toBeFocused();
  await turn().getByLabel('Move', { exact: true }).selectOption('Damage');
  await turn().getByLabel('Who').selectOption('Tibby Eelfoot');
  await turn().getByLabel('Amount').fill('1');
  await app.box('Dice formula').evaluate((box) => {
    document.activeElement.closest('form').requestSubmit();
    box.focus();
  });
  await expect(app.page.getByTitle('HP: 6 of 30')).toBeVisible();
  await expect(app.box('Dice formula')).toBeFocused();
  await app.button('Close the dice tray').click();

  // A newcomer joins concealed, and the move that is being filled in outlasts that.
  await turn().getByLabel('Move', { exact: true }).selectOption('Heal');
  await turn().getByLabel('Amount').fill('2d4');
  await app.box('How many').fill('1');
  await app.box('Name of a blank foe').fill('Sniper');
  await app.page.keyboard.press('Enter');
  const show = app.button('Concealed: show Sniper to players');
  await expect(show).toBeVisible();
  await show.click();
  await expect(show).toBeHidden();
  await expect(turn().getByLabel('Amount')).toHaveValue('2d4');

  await app.button('End the encounter').click();
  await app.open('Tibby Eelfoot');
  await expect(app.pool('Hit points')).toHaveText('6');
  await app.changePool('Hit points', '+6');
  await expect(app.pool('Hit points')).toHaveText('12');
  expect(app.stored('Tibby Eelfoot').sheets.plain).toEqual({ hitPoints: 30, lost: 18 });
  await app.button('Heal fully').click();
  await expect(app.pool('Hit points')).toHaveText('30');
  await app.undo();
  await expect(app.pool('Hit points')).toHaveText('12');
});

test('the sample’s ambush is simulated, then fought with real dice, and its wounds are kept', async ({
  app,
}) => {
  await app.startWith('sample');
  // This is the fight on a line, so it leaves its map.
  app.call('encounter.update', { id: app.idOf('Ambush at the ford'), set: { mapId: null } });
  await app.restart();
  await app.open('Ambush at the ford');
  const forecast = app.card('How deadly is this?');
  await app.button('Simulate').click();
  await app.button('Cancel').click();
  await app.button('Simulate').click();
  await expect(app.button('Simulate')).toBeVisible({ timeout: 60_000 });
  await expect(forecast).toContainText('From 10,000 fights');
  const wins = await forecast
    .getByRole('row', { name: /Win for Party/ })
    .getByRole('button')
    .allTextContents();
  const [fewer = 0, same = 0, more = 0] = wins.map(Number.parseFloat);
  expect([fewer > same, same > more]).toEqual([true, true]);
  await expect(forecast.getByRole('row', { name: /Sabeth Orrow/ })).toContainText('POW');
  await expectSound(app.page);

  const [{ now }, template] = [app.call('campaign.get'), app.stored('Ford bandit').sheets];
  await app.button('Start the encounter').click();
  await expect(forecast.getByRole('status')).toContainText('has changed');
  const turn = app.card('Turn');
  await turn.getByLabel('Real dice').check();
  await turn.getByLabel('Move', { exact: true }).selectOption('Attack');
  await app.button('Do it').click();
  await turn.getByLabel(/^Attack of .*1d100/).fill('95');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('log')).toContainText('rolls 95 and misses');
  await turn.getByLabel('Real dice').uncheck();

  await app.button('Sir Gawen Thistle').click();
  const details = app.page.getByRole('group', { name: 'Sir Gawen Thistle' });
  await details.getByLabel('As').selectOption('Past armour');
  await details.getByLabel('Points').fill('31');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('log')).toContainText('Sir Gawen Thistle loses 31 LIF');
  await expectSound(app.page);
  await app.button('End the encounter').click();
  await expect(app.card('Over')).toBeVisible();
  expect(app.stored('Sir Gawen Thistle').sheets.sicarius.lost.LIF).toBe(31);
  expect(app.stored('Ford bandit').sheets).toEqual(template);
  expect(app.call('campaign.get').now).toBeGreaterThan(now);

  await app.openSheet('Sir Gawen Thistle');
  await expect(app.card('Arms').getByRole('rowheader', { name: 'Hearthbrand' })).toBeVisible();
  await app.choose('Armour', 'Plate');
  await expect(app.card('Arms')).toContainText('Armour stops 60');
});

test('dice that stand in a secret roll hidden, by click and by key', async ({ app }) => {
  await app.startWith('nothing');
  const body = 'Open 1d4.\n\n> [!secret]\n> Poison 1d6, then 1d8';
  app.call('entry.create', { entries: [{ kind: 'note', name: 'Trap', body }] });
  await app.restart();
  await app.open('Trap');
  await app.page.keyboard.press('ControlOrMeta+d');
  const latest = app.box('Rolls').getByRole('listitem').first();
  await app.card('Notes').getByText('1d4').click();
  await expect(latest).toContainText('1d4');
  await expect(latest).not.toContainText('hidden');
  await app.card('Notes').getByText('1d6').click();
  await expect(latest).toContainText(/1d6\s*hidden/);
  await app.write();
  await app.notes.press('ControlOrMeta+End');
  await app.notes.press('ControlOrMeta+Enter');
  await expect(latest).toContainText(/1d8\s*hidden/);
});

test('foes are given a morale, and as many of them as make a fair fight', async ({ app }) => {
  await app.startWith('sample');
  await app.open('Ambush at the ford');
  const card = app.card('How deadly is this?');
  const bandits = card.getByRole('group', { name: 'How Bandits fight' });
  await bandits.getByLabel('Morale').selectOption('Break easily');
  await expect(bandits).toContainText('once half their side is out');

  await card.getByLabel('Risk').selectOption('Deadly: 1 in 2');
  await app.button('Make it a fair fight').click();
  const within = card.getByRole('row', { name: /Within the risk/ });
  const use = within.getByRole('button', { name: /^Use/ });
  const count = (await use.textContent({ timeout: 60_000 }))?.replace('Use ', '');
  await expectSound(app.page);
  await use.click();
  await expect(within).toContainText('As it stands');
  await expect(app.button(`Ford bandit ${count}`)).toBeVisible();
  await app.page.keyboard.press('Control+z');
  await expect(app.button(`Ford bandit ${count}`)).toBeHidden();
});
