import { type App, expect, test } from './app.ts';
import { expectSound } from './looks.ts';

const link = (app: App, name: string) => app.page.getByRole('link', { name, exact: true });

test('members are ranked, and renaming, moving or removing a rank loses nobody', async ({
  app,
}) => {
  await app.startWith('roster');
  await app.open('Nix');
  await app.pick('Join a faction', 'Exiles', 'Create the faction');
  await app.open('Exiles');
  await app.button('Add a rank').click();
  for (const rank of ['Captain', 'Hand']) {
    await app.box('New rank').fill(rank);
    await app.page.keyboard.press('Enter');
    await expect(app.button(`Remove the rank ${rank}`)).toBeVisible();
  }
  await app.pick('Add a member', 'Oswin');
  await app.choose('Rank of Oswin Thackeray', 'Captain');
  await app.choose('Rank of Nix', 'Hand');
  const members = () => app.card('Members').getByRole('link');
  const rankOfNix = () => app.box('Rank of Nix').locator(':checked');
  await expect(members()).toHaveText(['Oswin Thackeray', 'Nix']);
  await app.fill('Name of rank 2', 'Admiral');
  await app.button('Move Admiral up').click();
  await expect(members()).toHaveText(['Nix', 'Oswin Thackeray']);

  await app.restart();
  await app.open('Exiles');
  await expect(rankOfNix()).toHaveText('Admiral');
  await app.button('Remove the rank Admiral').click();
  await app.page.getByRole('menuitem', { name: 'Captain' }).click();
  await expect(rankOfNix()).toHaveText('Captain');
  await app.undo();
  await app.open('Nix');
  await expect(app.card('Relations')).toContainText('Exiles Admiral');
});

test('a typed relation is edited, read from both ends, kept and undone', async ({ app }) => {
  await app.startWith('roster');
  await app.open('Nix');
  await app.button('Add a relation').click();
  await app.page.keyboard.type('spi');
  await app.page.getByRole('option', { name: 'spies on', exact: true }).click();
  await app.box('Relation attitude').selectOption('Hostile');
  await app.pick('Other entry', 'Harl');
  await app.pick('Other entry', 'Harl');
  await expect(app.page.getByRole('alert')).toContainText('is there already');

  await app.button('Edit “Nix spies on Harl Dunnage”').click();
  await app.fill('Note', 'For the harbour master');
  await app.choose('Attitude', 'Wary');
  await app.button('Reverse').click();
  await expect(app.card('Relations')).toContainText('Harl Dunnage spies on Nix');
  await expect(app.box('Note')).toHaveText('For the harbour master');
  await app.fill('Type', 'blackmails');
  await app.button('Reveal “Harl Dunnage blackmails Nix” to players').click();
  await expect(app.card('Relations')).toContainText('once Harl Dunnage is revealed');

  await app.restart();
  await app.open('Harl Dunnage');
  const relations = app.card('Relations');
  await expect(relations).toContainText('Harl Dunnage blackmails Nix wary');
  await app.button('Remove “Harl Dunnage blackmails Nix”').click();
  await expect(relations).toBeHidden();
  await app.undo();
  await expect(relations).toContainText('For the harbour master');

  await app.button('Add a relation').click();
  await app.page.keyboard.type('Parent of');
  await app.pick('Other entry', 'Nix');
  await expect(app.page.getByRole('group', { name: 'Children' })).toContainText('Nix');
});

test('players see a faction’s secret member only once the membership is revealed', async ({
  app,
}) => {
  await app.startWith('sample');
  const asPlayers = async () => {
    await app.button('View as players').click();
    await expect(app.button('Back to your view')).toBeVisible();
    await link(app, 'Salt Carriers').first().click();
  };
  const members = app.card('Members').getByRole('listitem');
  await asPlayers();
  await expect(members).toHaveText([/Urga Flintback\s+Roadmistress/, /Ysanne/, /Friar Lob/]);
  await link(app, 'Marguerite Vetch').click();
  await expect(app.card('Relations').getByRole('listitem')).toHaveText([
    /^Marguerite Vetch watches Sabeth Orrow wary\s*Always takes the next table\.\s*$/,
  ]);

  await app.button('Back to your view').click();
  await app.open('Salt Carriers');
  await app.button('Reveal “Marguerite Vetch member of Salt Carriers” to players').click();
  await app.saved();
  await asPlayers();
  await expect(members).toHaveCount(4);
  await expect(members.last()).toContainText('Marguerite Vetch Silent partner');
});

test('the graph centres, deepens and filters, by keyboard and by mouse', async ({ app }) => {
  await app.startWith('sample');
  await app.open('Odile Corvane');
  await link(app, 'Show in the graph').click();
  const list = app.card('Entries in the graph');
  await expect(list).toContainText('Maud Corvane owes Edmund Sluice');
  await app.box('Depth').selectOption('1 step');
  await expect(list).not.toContainText('Edmund Sluice');

  const filter = async (name: string, option: string) => {
    await app.page.getByRole('combobox', { name }).click();
    await app.page.getByRole('option', { name: option, exact: true }).click();
    await app.page.keyboard.press('Escape');
  };
  await filter('Attitudes', 'Hostile');
  await expect(app.box('Size of the graph')).toHaveText('3 entries and 2 relations.');
  await filter('Relation types', 'blackmails');
  await expect(app.box('Size of the graph')).toHaveText('2 entries and 1 relation.');

  await link(app, 'Tobiah Orrow').press('Enter');
  await expect(app.button('Centre: Tobiah Orrow')).toBeVisible();
  // A lone neighbour is drawn one ring below the centre.
  const picture = app.page.getByRole('img', { name: /around Tobiah Orrow/ });
  const { width, height } = await picture.boundingBox();
  await picture.click({ position: { x: width / 2, y: height / 2 + 62 } });
  await expect(app.button('Centre: Odile Corvane')).toBeVisible();
  await filter('Kinds', 'Faction');
  await expect(app.page.getByText('No relation of this entry passes the filters')).toBeVisible();
});

test('the family tree stacks the generations and moves to a relative', async ({ app }) => {
  await app.startWith('sample');
  await app.open('Perrin Corvane');
  await link(app, 'Family tree').click();
  const top = async (name: string) => (await link(app, `${name} Corvane`).boundingBox()).y;
  const people = app.card('Family tree').getByRole('listitem');
  await expect(people).toHaveCount(6);
  expect(await top('Maud')).toBeLessThan(await top('Odile'));
  expect(await top('Linnet')).toBe(await top('Odile'));
  expect(await top('Linnet')).toBeLessThan(await top('Wren'));
  await link(app, 'Wren Corvane').click();
  await expect(people.filter({ hasText: 'Maud' })).toContainText('Grandparent');
  await link(app, 'Open Maud Corvane').click();
  await expect(app.page.getByRole('article', { name: 'Maud Corvane' })).toBeVisible();
});

test('a realm shows its places as a tree that follows a move', async ({ app }) => {
  await app.startWith('sample');
  await app.open('The Stone Yard');
  await app.pick('Location', 'Brine Gate');
  await app.open('Tessaly');
  const inside = (name: string) => app.box(`Places inside ${name}`).getByRole('link');
  await expect(inside('Brine Gate')).toHaveText(['The Stone Yard']);
  await expect(inside('Highcourt')).toHaveText(['The Grey Palace', 'The Royal Apiary']);
  await app.button('Collapse The Grey Palace').click();
  await app.undo();
  await expect(inside('Highcourt')).toHaveText(['The Grey Palace', 'The Stone Yard']);
});

test('an empty campaign says how to start a graph', async ({ app }) => {
  await app.startWith('nothing');
  await app.go('Relationships');
  await expect(app.page.getByRole('heading', { name: 'No relations yet' })).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`in ${colorScheme}, factions and diagrams fit 1024×700 and pass axe`, async ({ app }) => {
    await app.startWith('sample');
    await app.page.emulateMedia({ colorScheme });
    await app.page.setViewportSize({ width: 1024, height: 700 });
    const check = async (card: string) => {
      await expect(app.card(card).getByRole('link').first()).toBeVisible();
      await expectSound(app.page, card);
    };
    await app.open('House Corvane');
    await check('Members');
    await link(app, 'Show in the graph').click();
    await check('Entries in the graph');
    await link(app, 'Perrin Corvane').click();
    await app.box('View').getByText('Family tree').click();
    await check('Family tree');
  });
}
