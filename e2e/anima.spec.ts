import { type App, expect, test } from './app.ts';
import { expectSound } from './looks.ts';

const tab = (app: App, name: string) => app.page.getByRole('tab', { name, exact: true }).click();

async function find(app: App, catalogue: string, name: string) {
  await app.page.getByPlaceholder(catalogue).fill(name);
  await app.page.getByRole('option', { name }).click();
  await app.saved();
}

test('a monster is harvested, and its remains become an artifact', async ({ app }) => {
  await app.startWith('nothing');
  await app.go('Rule systems');
  await app.page.getByRole('switch', { name: 'Anima' }).click();
  await app.saved();
  const [ada] = app.call('entry.create', {
    entries: ['Ada', 'Sphinx'].map((name) => ({ kind: 'npc', name })),
  });
  app.call('entry.create', { entries: [{ kind: 'item', name: 'Sword', placeId: ada }] });

  await app.open('Sphinx');
  await app.button('Add Anima sheet').click();
  await app.fill('Gnosis', '25');
  await app.choose('Size', 'Enormous');

  await app.open('Sword');
  await app.button('Add Anima sheet').click();
  await app.button('Artifact or tattoo').click();
  await find(app, 'Find in the library', 'Damage Barrier 60');
  await app.button('Add a power').click();
  await app.fill('Name of power 2', 'Hums near gold');
  await app.fill('PP of power 2', '15');
  await app.button('Keep in the library: Hums near gold').click();
  await app.choose('Method', 'runes');
  await expect(app.button('Crafting DC: 144')).toBeVisible();
  await app.choose('Method', 'occult');
  await app.button('Make it').click();
  await expect(app.dialog).toContainText('It takes 15 PP of level 1 materials, and Ada has 0.');
  await app.page.keyboard.press('Escape');

  await app.open('Ada');
  await app.button('Add Anima sheet').click();
  await tab(app, 'Skills');
  await app.fill('Occult', '100');
  await tab(app, 'Stock');
  await app.button('Harvest').click();
  await app.pick('Creature or object', 'Sphinx');
  await app.box('Size of a piece').selectOption('Big');
  await app.throwDice({ 'Piece 1: 1d100': 5, 'Piece 2: 1d100': 30 });
  await app.closeReport('Piece 2 gives 40 PP of level 2.');

  await app.open('Sword');
  await app.button('Make it').click();
  await expect(app.button('Chance in %: 51')).toBeVisible();
  await app.throwDice({ 'Occult: 1d100': 50 });
  await app.closeReport('Occult 150 against DC 150.');
  await expect(app.button('Presence now: 35')).toBeVisible();

  await app.restart();
  expect(app.call('search', { text: 'hums' }).map(({ name }) => name)).toEqual(['Sword']);
  await app.openSheet('Ada', 'Anima');
  await tab(app, 'Stock');
  await expect(app.card('Stock of materials')).toContainText('In all: 35 PP of level 1.');
  await app.undo();
  await expect(app.card('Stock of materials')).toContainText('50 PP of level 1, 40 PP of level 2.');
  await app.openSheet('Sword', 'Anima');
  await expect(app.card('Powers').getByText('Kept')).toHaveCount(2);
});

test('the sample’s demon grows, its lodge weighs its members, and its debate is argued', async ({
  app,
}) => {
  await app.startWith('sample');
  await app.openSheet('Second Helping', 'Anima');
  await app.button('Drink a soul').click();
  await app.button('Go ahead').click();
  await expect(app.dialog).toContainText('Gains 5 DP, and reaches level 1.');
  await app.button('Done').click();
  await expect(app.button('Willpower: 9')).toBeVisible();

  await app.openSheet('The Renderers’ Lodge', 'Anima');
  const gerda = app.card('Who qualifies').getByRole('row', { name: /Gerda/ });
  await expect(gerda).toContainText('Gendo: Leadership 40');
  await app.fill('Requirements of Gendo', 'Occult 200');
  await expect(gerda).toContainText('Big Cheese');

  await app.openSheet('Advocate Pell', 'Anima');
  await tab(app, 'Elan');
  await app.fill('Elan of patron 1', '30');
  await expect(app.card('Elan')).toContainText('The Birch’s Banishment');
  await tab(app, 'Traits');
  await find(app, 'Find advantages', 'Hidden Power');
  await expect(app.button('CP left: 1')).toBeVisible();

  await app.open('Is a sphinx a person?');
  await app.button(/^Start/).click();
  await app.box('Modifier').fill('1000');
  await app.box('Damage %').fill('100');
  await app.button('Do it').click();
  await expect(app.box('What happened')).toContainText(/The audience takes (25|75)/);

  await app.open('Hunt on the spoil heaps');
  await app.button(/^Start/).click();
  for (const action of ['Pounce', 'Hide', 'Run']) {
    await app.box('Action').fill(action);
    await app.button('Do it').click();
    await expect(app.box('Turn order')).toContainText(action);
  }
  await app.button('Do it').click();
  await expect(app.page.getByText('Round 1: resolving, fastest first').first()).toBeVisible();
  await app.box('Attack modifier').fill('1000');
  await app.box('Damage %').fill('100');
  await app.button('Do it').click();
  await expect(app.box('What happened')).toContainText(/hits .+, who loses \d+ LP/);
});

test('an advantage raises the skill that it names, and the clock refills Zeon', async ({ app }) => {
  await app.startWith('sample');
  await app.openSheet('Gerda Varnhagen', 'Anima');
  await tab(app, 'Traits');
  await find(app, 'Find advantages', 'Brilliant Mind');
  await app.fill('What Brilliant Mind is for', 'Occult');
  await expect(app.card('Advantages')).toContainText('INT checks +3, Occult +30');
  await tab(app, 'Powers');
  await app.button('Add a ritual').click();
  await app.fill('Zeon to summon of ritual 1', '250');
  await expect(app.button('Zeon a day: 15')).toBeVisible();

  app.call('clock.advance', { seconds: 86_400 });
  await app.restart();
  await app.openSheet('Gerda Varnhagen', 'Anima');
  await tab(app, 'Powers');
  await expect(app.box('Zeon')).toHaveValue('655');
  await app.undo();
  await expect(app.box('Zeon')).toHaveValue('640');
});

test('every part of the sheets fits 1024×700 and passes axe', async ({ app }) => {
  test.slow();
  await app.startWith('sample');
  await app.page.setViewportSize({ width: 1024, height: 700 });
  const inspect = (name: string) => expectSound(app.page, name);
  const tabs = {
    'Gerda Varnhagen': ['Basics', 'Skills', 'Stock', 'Knowledge', 'Traits', 'Elan'],
    'Kestrel Dunmore': ['Combat', 'Powers', 'Sheele', 'Race', 'Traits'],
  };
  for (const [name, parts] of Object.entries(tabs)) {
    await app.openSheet(name, 'Anima');
    for (const part of parts) {
      await tab(app, part);
      await inspect(part);
    }
  }
  await app.page.emulateMedia({ colorScheme: 'dark' });
  for (const name of [
    'Slag-Knot Tattoo',
    'Second Helping',
    'Underskin Mail',
    'The Porter',
    'The Renderers’ Lodge',
  ]) {
    await app.open(name);
    await inspect(name);
    await app.editSheet('Anima');
    await inspect(name);
  }
});
