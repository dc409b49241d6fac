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
  await app.chance('Chance: 56').click();
  await expect(app.dialog).toContainText('SR 81DF −45C/O 20');
});

test('a calculator takes a list of numbers, a choice, and lines of names', async ({ app }) => {
  await app.startWith('nothing');
  for (const id of ['chivalry', 'anima']) app.call('system.switch', { id, on: true });
  await app.go('Calculators');
  await app.button('Scroll').click();
  await app.box('Spell MR').fill('1, 2');
  await expect(app.card('Scroll')).toContainText('greater');
  await app.button('Grimoire of one demon').click();
  await app.box('Demon').selectOption('Power or principality');
  await expect(app.button('Pages: 100')).toBeVisible();

  await app.button('Reverse initiative: order').click();
  await app.button('Add a line to Initiative').click();
  for (const [line, [name, value]] of [
    ['Tom', '72'],
    ['Rex', '40'],
  ].entries()) {
    await app.box('Name').nth(line).fill(name);
    await app.box('Initiative').nth(line).fill(value);
  }
  await expect(app.card('Reverse initiative: order')).toContainText('DeclareRex40Tom72');
});
