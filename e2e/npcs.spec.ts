import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

test('a cult is previewed, added, kept over a restart and undone', async ({ app }) => {
  await app.startWith('roster');
  await app.go('Roster');
  await app.button('Generate a band').click();
  await app.box('Type').selectOption('Cult');
  await app.box('How many').fill('2');
  await expect(app.dialog.getByRole('alert')).toContainText('from 3 to 200');
  await app.box('How many').fill('9');
  await app.button(/^Where/).click();
  await app.page.getByRole('option', { name: /^The Churn/ }).click();
  await app.box('Name').fill('The Drowned Bell');
  await expect(app.dialog.getByRole('row', { name: /^Hierophant/ })).toContainText('Casts');
  await expectSound(app.page);
  await app.button('Add 9 members').click();
  await expect(app.page.getByRole('main')).toContainText('Hierophant');

  await app.restart();
  await app.go('Roster');
  await expect(app.box('Rows')).toHaveText('17 characters');
  await app.undo();
  await expect(app.box('Rows')).toHaveText('8 characters');
});

test('a begun sheet is filled in, and a species joins a fight', async ({ app }) => {
  await app.startWith('nothing');
  const sheets = { sicarius: { skills: { Corpus: { bought: 45 } } } };
  const entries = [
    { kind: 'npc', name: 'Ida', sheets },
    { kind: 'encounter', name: 'Ambush' },
  ];
  app.call('entry.create', { entries });
  await app.openSheet('Ida');
  await app.box('Might').fill('33');
  await app.button('Fill in the rest').click();
  await expect(app.button('Fill in the rest')).toBeHidden();
  const { stats, skills, spells } = app.stored('Ida').sheets.sicarius;
  expect([stats.MI, skills.Corpus]).toEqual([33, { bought: 45 }]);
  expect(Object.keys(spells)).not.toEqual([]);

  await app.open('Ambush');
  await app.box('How many').fill('2');
  await app.button('Add a species').click();
  await app.page.getByRole('menuitem', { name: 'Wolf' }).click();
  await app.button('Start the encounter').click();
  await expect(app.page.getByRole('main')).toContainText('Wolf 2');
});

test('the party makes a hard group check at the table', async ({ app }) => {
  await app.startWith('nothing');
  const entries = [60, 70].map((rank) => ({
    kind: 'pc',
    name: `Climber ${rank}`,
    sheets: { sicarius: { overrides: { 'rank.Climb': rank } } },
  }));
  app.call('entry.create', { entries });
  await app.go('At the table');
  await app.button('Group check').click();
  await app.box('In words: Difficulty').selectOption({ label: 'Hard (−20)' });
  await expect(app.box('Difficulty')).toHaveValue('-20');
  await expect(app.button(/^The group succeeds/)).toHaveText('70');
  await expectSound(app.page);
  await app.goAhead([40, 51]);
  await app.closeReport('1 of 2 made it');
});
