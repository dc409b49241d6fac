import { expect, test } from './app.ts';

test.beforeEach(async ({ app }) => {
  await app.startWith('roster');
  await app.open('Vael');
  await app.setLevel('-12', 'Set the level');
  await app.button('New item here').click();
  await app.nameIt('Wand');
  await app.editSheet();
});

async function designFireBolt(app) {
  await app.button('Hang a spell').click();
  await app.fill('Name of the spell', 'Bolt');
  await app.choose('Add an effect of Omnis Vis', 'Omnis Vis: Summon');
  await app.choose('Add an effect of Omnis Vis', 'Omnis Vis: Shape');
  await app.choose('Range', 'SP in feet');
  await app.fill('Effect multiplier', '5');
}

test("a Web takes its maker's rank for good, and shows its chance in each realm", async ({
  app,
}) => {
  await designFireBolt(app);
  await app.choose('Web type', 'personal');
  await expect(app.button('POW of the Web: 2,205')).toBeVisible();
  await app.pick('Maker', 'Ysolde');
  await expect(app.button('Hung Spell Rank: 111')).toBeVisible();
  await expect(app.card('Web: Bolt')).toContainText('Only Ysolde Marr can use this personal Web');

  await app.page.getByRole('textbox', { name: 'Link' }).fill('60');
  await expect(app.chance('Bolt in Vael: 59')).toBeVisible();
  await expect(app.chance('Bolt in Meridian: 71')).toBeVisible();
  await app.choose('State of Bolt', 'Lost');
  await expect(app.card('Web: Bolt')).toContainText('Cannot fireLost');
  await expect(app.chance('Bolt in Vael: 59')).toBeHidden();
  await app.choose('State of Bolt', 'Finished');
  await app.fill('Charges', '0');
  await expect(app.card('Web: Bolt')).toContainText('Bolt has no charge left.');

  await app.openSheet('Ysolde Marr');
  await app.fill('Omnis Vis gained', '20');
  await app.restart();
  await app.openSheet('Wand');
  await expect(app.button('Hung Spell Rank: 111')).toBeVisible();
  await expect(app.box('Charges')).toHaveValue('0');
  await expect(app.card('Web: Bolt')).toContainText('Cannot fireUsed up');
  await app.fill('Charges', '1');

  await app.open('Vael');
  await app.box('C/O level').fill('0');
  await expect(app.page.getByRole('table', { name: 'Webs that would change' })).toContainText(
    'WandBolt95%96%+12',
  );
});

test('a Multi-Web costs its matrix, its bank and each spell twice', async ({ app }) => {
  await app.button('Add a Multi-Web').click();
  await app.fill('Slots', '6');
  await designFireBolt(app);
  for (const figure of [
    'POW of the matrix: 21,600',
    'POW of the bank: 2,000',
    'POW to add it: 1,260',
    'POW to make the item: 24,860',
  ]) {
    await expect(app.button(figure)).toBeVisible();
  }
  await expect(app.card('Web: Bolt')).toContainText('A casting draws 630 POW; the bank holds 100.');
});

test('an edited chart cell becomes a house value, and the Webs follow', async ({ app }) => {
  await designFireBolt(app);
  await app.go('Charts');
  await app.button('Spell range').click();
  const row = app.page.getByRole('row', { name: /SP in feet/ });
  await expect(row).toContainText('book');
  await app.fill('SP in feet, Factor', '4');
  await expect(row).toContainText('yours');

  await app.restart();
  await app.openSheet('Wand');
  await app.button('Spell Dimension Multiplier: 10').click();
  await expect(app.dialog).toContainText('Range: SP in feet house4');
  await app.undo();
  await expect(app.dialog).toContainText('Range: SP in feet book3');
});
