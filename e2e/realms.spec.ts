import { expect, test } from './app.ts';

test.beforeEach(async ({ app }) => {
  await app.startWith('roster');
  await app.open('Vael');
  await app.setLevel('-12', 'Set the level');
});

test("a realm's page says what its level means", async ({ app }) => {
  for (const figure of ['Occult modifier: −12', 'Karm divisor: 38', 'Mutate chance: 0.5%']) {
    await expect(app.button(figure)).toBeVisible();
  }
  await expect(app.box('What its level means')).toContainText('Mutari');
  await expect(app.chance('Mutate chance: −86')).toBeVisible();
  await app.editSheet();
  await expect(app.button('Steps to Meridian: 12')).toBeVisible();

  await app.fill('Tech Level', '32');
  await app.fill('Hours in a day', '25,5');
  await app.button('New place here').click();
  await app.nameIt('East Gate');
  await app.openSheet('Meridian');
  await app.fill('Tech Level', '45');
  await expect(app.button('Steps to Vael: 25')).toBeVisible();
  await app.fill('Appearance steps to Vael', '3');

  await app.restart();
  await app.openSheet('Vael');
  await expect(app.button('Steps to Meridian: 15')).toBeVisible();
  await expect(app.fact('Hours in a day')).toHaveText('25.5');
  await expect(app.card('Here')).toContainText('East Gate');
});

test('dragging the level shows what would change, and commits nothing', async ({ app }) => {
  const slider = await app.box('Try a level').boundingBox();
  const y = slider.y + slider.height / 2;
  await app.page.mouse.move(slider.x + 0.38 * slider.width, y);
  await app.page.mouse.down();
  await app.page.mouse.move(slider.x + slider.width + 20, y, { steps: 8 });
  await app.page.mouse.up();

  const skills = app.page.getByRole('table', { name: 'Skills that would change' });
  await expect(skills.getByRole('link')).toHaveText(['Brother Caddoc', 'Ysolde Marr']);
  await expect(skills.getByRole('row', { name: /Omnis Vis/ })).toHaveText(/Omnis Vis95%98%\+62/);
  expect(app.stored('Ysolde').realm.level).toBe(-12);
  await app.button('Cancel').click();
  await expect(skills).toBeHidden();
});

test('a C/O of 51 is refused', async ({ app }) => {
  await app.box('C/O level').fill('51');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('alert')).toHaveText(
    'C/O must be a whole number from −50 to +50, not 51.',
  );
  await app.box('C/O level').fill('-12');

  await app.box('Level of the line').click();
  await app.page.keyboard.type('51', { delay: 150 });
  await expect(app.page.getByRole('alert')).toContainText('not 51');
  await expect(app.page.getByTestId('level')).toHaveText('−12');
  await expect(app.button(/^Undo: Set Vael to −12/)).toBeVisible();
});

test('a change from today adds a dated line, and a correction rewrites the one in force', async ({
  app,
}) => {
  await app.button('1 January 1000').click();
  await app.button('A year').click();
  await expect(app.box('Now')).toContainText('1 January 1001');
  await app.page.keyboard.press('Escape');

  await app.box('C/O level').fill('7');
  await app.box('Reason').fill('A comet');
  await app.button('Changes from today').click();
  await expect(app.box('Date of the line')).toHaveCount(2);
  await app.setLevel('9', 'Correct the record');

  await app.restart();
  await app.go('Realms');
  await expect(
    app.page.getByRole('img', { name: /over campaign time/ }).locator('circle'),
  ).toHaveText([/1 January 1000: −12/, /1 January 1001: \+9 A comet/]);
  await app.open('Oswin Thackeray');
  await expect(app.fact('Age')).toHaveText('35');
  await app.editSheet();
  await expect(app.card('Background and points')).toContainText(
    'Born in Vael at −12: a creature of Order',
  );
});

test("the chart names today's level, not one that is still to come", async ({ app }) => {
  app.call('realm.changeLevel', {
    id: app.idOf('Vael'),
    level: 30,
    at: app.call('campaign.get').now + 86_400,
  });
  await expect(app.card('Ledger')).toContainText('to come');
  await expect(app.page.locator('.level-chart .reading')).toHaveText('−12');
});

test('a system that is off still holds in a realm whose systems are edited', async ({ app }) => {
  for (const id of ['anima', 'solar']) app.call('system.switch', { id, on: true });
  app.call('system.switch', { id: 'sicarius', on: false });
  await expect(app.fact('Rule systems')).toHaveText(/^(?!Sicarius).*Solar Magic/);
  await app.opener('Rule systems').click();
  await expect(app.box('Sicarius holds in Vael')).toBeHidden();
  await app.card('Details').getByText('Solar Magic').click();
  await expect(app.box('Solar Magic holds in Vael')).not.toBeChecked();
  app.call('system.switch', { id: 'sicarius', on: true });
  await expect(app.box('Sicarius holds in Vael')).toBeChecked();
});
