import { expect, test } from './app.ts';

test('a rule is worked out without any entry, and explains itself', async ({ app }) => {
  await app.startWith('nothing');
  await app.go('Calculators');
  await app.box('Find a rule').fill('psi');
  await app.button('PSI Assault').click();
  for (const [name, value] of Object.entries({
    Rank: '81',
    Link: '70',
    'Target SP': '65',
    'C/O': '51',
    Roll: '4',
  })) {
    await app.box(name).fill(value);
  }
  await expect(app.page.getByRole('alert')).toContainText('not 51');
  await app.box('C/O').fill('20');
  await expect(app.button('Damage: 104')).toBeVisible();
  await app.button('Chance: 56').click();
  await expect(app.page.getByRole('dialog')).toContainText('SR 81DF −45C/O 20');
});

test('a calculator takes a list of numbers and a choice', async ({ app }) => {
  await app.startWith('nothing');
  app.call('system.switch', { id: 'chivalry', on: true });
  await app.go('Calculators');
  await app.button('Scroll').click();
  await app.box('Spell MR').fill('1, 2');
  await expect(app.card('Scroll')).toContainText('greater');
  await app.button('Grimoire of one demon').click();
  await app.box('Demon').selectOption('Power or principality');
  await expect(app.button('Pages: 100')).toBeVisible();
});
