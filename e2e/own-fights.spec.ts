import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

const bite = { name: 'Bite', damage: '1d10', damageType: 'piercing', multiattack: 2 };
const breath = {
  name: 'Breath',
  recharge: '5-6',
  save: 'dex',
  difficulty: 13,
  damage: '2d6',
  half: true,
  area: 'Cone',
};
const drake = {
  printed: { hp: 40, initiative: 30 },
  lists: { attacks: { bite }, actions: { breath } },
};
const hero = { printed: { hp: 20, ac: 13 }, lists: { attacks: { a: { name: 'Sword' } } } };
const healer = { printed: { hp: 20 }, lists: { healing: { a: { name: 'Salve' } } } };

test('a copy’s attacks are rolled from its stat block, its breath catches several, and a friend heals', async ({
  app,
}) => {
  await app.startWith('nothing');
  const { page } = app;
  app.call('system.switch', { id: 'sicarius', on: false });
  app.call('ownSystem.start', { from: 'd20' });
  const [id, ...heroes] = app.call('entry.create', {
    entries: [
      { kind: 'encounter', name: 'Lair' },
      { kind: 'pc', name: 'Ada', sheets: { d20: healer } },
      { kind: 'pc', name: 'Bo', sheets: { d20: hero } },
      { kind: 'creature', name: 'Drake', sheets: { d20: drake } },
    ],
  });
  for (const entryId of heroes.slice(0, 2)) app.call('combatant.add', { id, entryId });
  const throwDice = async (...faces: [string, number][]) => {
    for (const [label, face] of faces) {
      await page.getByRole('textbox', { name: label }).fill(String(face));
      await page.keyboard.press('Enter');
    }
  };
  const row = (name: string) =>
    page.getByRole('list', { name: 'Turn order' }).getByRole('listitem').filter({ hasText: name });

  await app.open('Lair');
  await app.pick('Add copies of', 'Drake');
  await app.button('Simulate').click();
  await expect(app.card('How deadly is this?')).toContainText('Victory goes to');
  await app.button('Start the encounter').click();
  await page.getByRole('switch', { name: 'Real dice' }).check();
  await page.getByLabel('Target', { exact: true }).selectOption('Bo');
  await app.button('Roll Bite: 50% on Bo').click();
  await throwDice(['Bite against Bo, 1d20', 11], ['Damage, 1d10', 7]);
  await expect(row('Bo')).toContainText('13/20');

  await app.button('Aim Breath').click();
  for (const name of ['Ada', 'Bo']) await page.getByRole('checkbox', { name }).check();
  await expect(page.getByRole('form')).toContainText('Ada: save fails');
  await expectSound(page);
  await app.button('Do it').click();
  await throwDice(['against Ada', 2], ['Damage', 5], ['Damage', 4], ['against Bo', 18]);
  await expect(row('Ada')).toContainText('11/20');
  await expect(row('Bo')).toContainText('9/20');
  await expect(row('Drake 1')).toContainText('Breath: 0 of 1 left');
  await app.undo();
  await expect(row('Ada')).toContainText('20/20');

  // The form offers whoever is worst off, and nobody heals past their full life.
  await app.button('Ada', row('Ada')).click();
  await row('Ada').getByLabel('Move', { exact: true }).selectOption('Salve');
  await expect(row('Ada').getByLabel('Target').locator(':checked')).toHaveText('Bo');
  await app.button('Do it', row('Ada')).click();
  await throwDice(['1d8', 8]);
  await expect(page.getByTitle('HP: 20 of 20')).toHaveCount(2);
});

test('a running fight whose system can no longer fight is prepared again by other rules', async ({
  app,
}) => {
  await app.startWith('nothing');
  app.call('system.switch', { id: 'sicarius', on: false });
  app.call('ownSystem.start', { from: 'd20' });
  const [id, entryId] = app.call('entry.create', {
    entries: [
      { kind: 'encounter', name: 'Lair' },
      { kind: 'pc', name: 'Bo', sheets: { d20: {} } },
    ],
  });
  app.call('combatant.add', { id, entryId });
  await app.open('Lair');
  await app.choose('Rules', 'd20');
  await app.button('Start the encounter').click();
  await expect(app.page.getByText('Has the numbers of an empty sheet')).toBeVisible();
  await expect(app.button('End the encounter')).toBeVisible();

  const steps = [{ do: 'set', at: ['sheets', 'creature', 'fight', 'life'], value: 'gone' }];
  app.call('ownSystem.edit', { id: 'd20', steps });
  await app.button('Prepare it again', app.card('Its rule system cannot fight')).click();
  await app.button('Use other rules').click();
  await app.button('Start the encounter').click();
  await expect(app.page.getByText('Round 1 · Bo')).toBeVisible();
});
