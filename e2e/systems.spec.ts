import { xor } from 'es-toolkit';
import { type App, expect, test } from './app.ts';
import { expectSound } from './looks.ts';

async function flip(app: App, ...systems: string[]) {
  await app.go('Rule systems');
  for (const name of systems) {
    const toggle = app.page.getByRole('switch', { name });
    const was = await toggle.isChecked();
    await toggle.click();
    await expect(toggle).toBeChecked({ checked: !was });
  }
}

/** A campaign with this system alone, and someone in a realm who has its sheet. */
async function startAs(app: App, system: string, name: string) {
  await app.startWith('nothing');
  await flip(app, 'Sicarius', system);
  const [placeId] = app.call('entry.create', { entries: [{ kind: 'realm', name: 'Here' }] });
  const [id] = app.call('entry.create', { entries: [{ kind: 'npc', name, placeId }] });
  await app.openSheet(name, system);
  return id;
}

async function fillAll(app: App, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await app.fill(name, value);
}

async function goAhead(app: App, report: string) {
  await app.button('Go ahead').click();
  await app.closeReport(report);
}

test('a system is switched off, kept, and held to some realms', async ({ app }) => {
  await app.startWith('sample');
  await app.open('Magister Hewe');
  await expect(app.button('Magick Level: 11')).toBeVisible();

  await app.go('Roster');
  await app.button(/^Views/).click();
  await app.page.getByText('Occultists').click();
  await expect(app.page.getByRole('columnheader', { name: /Meditate/ })).toBeVisible();
  const occultists = await app.box('Rows').textContent();

  await flip(app, 'Chivalry & Sorcery', 'Sicarius');
  await app.go('Roster');
  await expect(app.box('Rows')).not.toHaveText(occultists ?? '');
  await app.restart();
  await app.open('Magister Hewe');
  await expect(app.card('Chivalry & Sorcery stat block')).toBeHidden();
  await app.open('Tessaly');
  await expect(app.page.getByRole('main')).not.toContainText('C/O');
  await app.go('Calculators');
  await expect(app.button('Energy of a spell')).toBeVisible();
  await expect(app.button(/Potion|PSI Assault/)).toHaveCount(0);

  await flip(app, 'Chivalry & Sorcery');
  await app.box('Solar Magic holds in Aldermarch').click();
  await app.box('Chivalry & Sorcery holds in Noonside').click();
  await expect(app.box('Solar Magic holds in Aldermarch')).toBeChecked();
  await app.box('Chivalry & Sorcery holds in Aldermarch').click();
  await app.open('Magister Hewe');
  await expect(app.card('Chivalry & Sorcery stat block')).toContainText('does not hold');
  await app.editSheet('Chivalry & Sorcery');
  await expect(app.page.getByText('It does not hold in Aldermarch.')).toBeVisible();
  await expect(app.button(/^Add .* sheet$/)).toHaveText(['Solar Magic sheet']);
  await app.button('Remove the Chivalry & Sorcery sheet').click();
  await expect(app.card('Mage')).toBeHidden();
  await app.undo();
  await expect(app.button('Magick Level: 11')).toBeVisible();
});

test('a mage casts, rests, stacks a formula and brews a potion', async ({ app }) => {
  const placeId = await startAs(app, 'Chivalry & Sorcery', 'Hewe');
  await app.fill('PSF of the mage', '78');
  await app.choose('Aspect of the mage', 'well');
  await expect(app.button('Magick Level: 11')).toBeVisible();
  await app.button('Add a Method').click();
  await fillAll(app, { 'Name of Method 1': 'Fire', 'PSF of Method 1': '60' });
  await app.button('Add a spell').click();
  await fillAll(app, { 'Name of spell 1': 'Flame', 'MR of spell 1': '5', 'FP of spell 1': '6' });

  await app.button('Cast: Flame').click();
  await app.throwDice({ 'Flame: 1d100': 60, 'Flame, crit die: 1d10': 10 });
  await app.closeReport('Flame is a critical success');
  await expect(app.box('Fatigue Points left')).toHaveValue('14');
  await app.button('Rest').click();
  await app.box('Minutes').fill('30');
  await goAhead(app, '2 FP return');

  await app.button('Add a formula').click();
  await app.box('Stack a spell').selectOption('Flame');
  await expect(app.button('Modifier: −3')).toBeVisible();
  await app.box('Stack a spell').selectOption('Flame');
  await expect(app.button('Fatigue cost: 12')).toBeVisible();

  app.call('entry.create', { entries: [{ kind: 'item', name: 'Cordial', placeId }] });
  await app.openSheet('Cordial', 'Chivalry & Sorcery');
  await app.pick('Maker of the work', 'Hewe');
  await app.box('From the maker').selectOption('Flame');
  await app.fill('Charges of the work', '23');
  await expect(app.button('Doses: 4')).toBeVisible();
  await app.button('Make it').click();
  await goAhead(app, 'brews for 7 days');
  app.call('clock.advance', { seconds: 7 * 86_400 });
  await app.restart();
  await app.openSheet('Cordial', 'Chivalry & Sorcery');
  await app.button('Drink a dose').click();
  await goAhead(app, '3 doses left');
  await app.undo();
  await expect(app.box('Doses left')).toHaveValue('4');
});

test('a psychic spreads points and charms three pursuers', async ({ app }) => {
  await startAs(app, 'Solar Magic', 'Kreskin');
  await fillAll(app, { 'Solar-ka of the psychic': '16', 'Skill in Charm': '120' });
  await expect(app.card('Psychic')).toContainText('hold 120 skill points of 100');
  await app.fill('Skill in Charm', '20');

  await app.button('Use: Charm').click();
  await app.box('Their attitude').selectOption('Very hostile');
  const task = { 'Range in feet': '5', Duration: '5', Targets: '3', 'Stress, down to −25': '-15' };
  for (const [name, value] of Object.entries(task)) await app.box(name).fill(value);
  await expect(app.button('Difficulty: 22')).toBeVisible();
  await expect(app.button('Chance that it works: 8%')).toBeVisible();
  await app.throwDice({ 'Resistance roll: 1d100': 25, 'Ka roll: 1d100': 32 });
  await app.closeReport('Charm works');
  await expect(app.box('Aura left')).toHaveValue('4');
  await expect(app.card('Running powers')).toContainText('5 seconds');

  await app.choose('Primary of the psychic', 'Time');
  await expect(app.box('Secondary of the psychic')).toHaveValue('Matter');
  await app.choose('Secondary of the psychic', 'Mind');
  await expect(app.button('Strength in Mind: 12')).toBeVisible();
});

test('a sorcerer builds a spell to a budget and walks through a portal', async ({ app }) => {
  await startAs(app, 'Energy sorcery', 'Ixa');
  await app.button('Build a spell').click();
  await app.choose('Power of the spell', 'mentalBlast');
  await fillAll(app, {
    'Name of the spell': 'Dread',
    'Targets of the spell': '2',
    'Rounds of the spell': '4',
  });
  await app.box('What can I get for this much energy?').fill('20');
  await app.button('Take the highest intensity').click();
  await expect(app.box('Intensity of the spell')).toHaveValue('5');
  await expect(app.button('Energy of Dread: 20')).toBeVisible();
  app.call('entry.create', { entries: [{ kind: 'npc', name: 'Brute' }] });
  await app.button('Cast: Dread').click();
  await app.pick('Subjects', 'Brute');
  await goAhead(app, '5 mental damage; 2 targets; 4 rounds');
  await app.open('Brute');
  await expect(app.card('Energy sorcery stat block')).toContainText('Damage 5');

  app.call('entry.create', { entries: [{ kind: 'realm', name: 'Yonder' }] });
  await app.openSheet('Yonder', 'Energy sorcery');
  await app.fill('Spaces to Here', '27');
  await app.open('Ixa');
  await app.button('Open a portal').click();
  await app.pick('To the realm', 'Yonder');
  await expect(app.button('Challenge: 8')).toBeVisible();
  await app.box('Result of the Intuition check').fill('8');
  await goAhead(app, 'stands open');
  await app.button('Go through: Yonder').click();
  await goAhead(app, 'Ixa arrives in Yonder');
  await expect(app.button('Go through: Here')).toBeVisible();
});

test('the sheets of the sample fit 1024×700 and pass axe', async ({ app }) => {
  test.slow();
  await app.startWith('sample');
  await app.page.setViewportSize({ width: 1024, height: 700 });
  const entries = [
    'Magister Hewe',
    'A Warm Pebble',
    'The Thin Black Book',
    'Colette Ferrant',
    'Ixa the Doorwright',
    'The Thousand Doors',
  ];
  for (const [index, name] of ['Rule systems', ...entries].entries()) {
    await app.page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    await (entries.includes(name) ? app.open(name) : app.go(name));
    await expectSound(app.page, name);
    if (!entries.includes(name)) continue;
    await app
      .button(/^Edit the sheet/)
      .first()
      .click();
    await expect(app.button(/^Done editing/)).toBeVisible();
    await expectSound(app.page, name);
  }
});

test('a realm without Sicarius misses no level, and a calculator follows its chart', async ({
  app,
}) => {
  await app.startWith('sample');
  await app.open('Magister Hewe');
  await expect(app.page.getByRole('article')).toContainText('in Aldermarch');
  await expect(app.page.getByText('unset', { exact: true })).toBeHidden();

  await app.go('Calculators');
  await app.button('Magick Level').click();
  await app.box('PMF').fill('88');
  await expect(app.button('Magick Level: 11')).toBeVisible();
  app.call('chart.set', {
    chart: 'chivalry.magickLevels',
    row: 'ML 12',
    column: 'Least PMF',
    value: 88,
  });
  await expect(app.button('Magick Level: 12')).toBeVisible();
});

test('a spell book in a bag is cast from by whoever has the bag', async ({ app }) => {
  await startAs(app, 'Energy sorcery', 'Ixa');
  const [bag] = app.call('entry.create', {
    entries: [{ kind: 'item', name: 'Bag', placeId: app.stored('Ixa').id }],
  });
  const sheets = { energy: { spells: { a: { name: 'Spark' } } } };
  app.call('entry.create', { entries: [{ kind: 'item', name: 'Psalter', placeId: bag, sheets }] });
  await app.openSheet('Psalter', 'Energy sorcery');
  await app.button('Cast: Spark').click();
  await goAhead(app, 'Spark works');
});

test('two clicks on one list both count, though the first is not stored yet', async ({ app }) => {
  await app.startWith('sample');
  await app.go('Rule systems');
  const boxes = ['Solar Magic', 'Chivalry & Sorcery'].map((name) =>
    app.box(`${name} holds in Aldermarch`),
  );
  const before = app.stored('Aldermarch').details.systems;
  await app.page.evaluate(
    async (elements) => {
      for (const element of elements) await element.click();
    },
    await Promise.all(boxes.map((box) => box.elementHandle())),
  );
  await app.saved();
  expect(xor(before, app.stored('Aldermarch').details.systems)).toHaveLength(2);
});
