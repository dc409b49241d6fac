import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

test('a guide compares the ways, leads the party across, and a new realm is found', async ({
  app,
}) => {
  await app.startWith('sample');
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await app.go('Multiverse');
  await app.button(/^Verity Plimsoll \(/).click();
  await app.button('0 Stillpoint 10 steps').click();
  const ways = page.getByRole('table', { name: 'Ways' });
  await expect(ways.getByRole('row', { name: /^Anark/ })).toContainText('has no skill in Anark');
  await app.button(/^Arrives, %/, ways.getByRole('row', { name: /^Shift/ })).click();
  await expect(dialog).toContainText('Mastery of Prime, % 85');
  await page.keyboard.press('Escape');

  await app.button('Set out: Breach').click();
  await app.box('Group that comes along').selectOption('The Party');
  await app.button('Use real dice').click();
  const throws = [/^Mastery of Prime/, /^POW: 2d10/, /^Breach at/, /^Hazard at 3/, /^Mishap/];
  for (const [index, name] of throws.entries()) {
    await dialog.getByRole('textbox', { name }).fill(['20', '9', '20', '3', '50'][index]);
    await page.keyboard.press('Enter');
  }
  await expect(dialog).toContainText('with The Party, is halted 8 steps short of Stillpoint');
  await expect(dialog).toContainText('A mishap after 2 steps (Beasts)');
  await app.button('Done').click();
  await expect(app.button('0 Stillpoint 8 steps')).toBeVisible();

  await app.restart();
  expect(app.stored('The Party').realm.name).toBe('8 steps short of Stillpoint');
  await app.undo();
  expect(app.stored('The Party').realm.name).toBe('Tessaly');

  await app.go('Multiverse');
  await app.box('Steps from').selectOption('Marrowfen');
  await app.button('Generate a realm').click();
  await app.box('Steps away').fill('33');
  await app.box('Name, or blank to roll one').fill('Newfound');
  await app.button('Go ahead').click();
  await app.button('Done').click();
  await expect(app.button(/ Newfound 33 steps$/)).toBeVisible();

  await app.pick('Traveller', 'Ilsabet');
  await expect(app.button('Set out: Gateway')).toBeVisible();
  await expectSound(app.page);

  await app.button(/^Campaign menu/).click();
  await app.page.getByRole('menuitem', { name: 'Close campaign' }).click();
  await app.button(/^The Salt Road/).click();
  await app.go('Multiverse');
  await expect(app.button(/^Verity Plimsoll \(/)).toBeVisible();
  await expect(app.button(/^Traveller: Ilsabet/)).toBeHidden();
});

test('a Summoner calls up creatures, who join the roster', async ({ app }) => {
  await app.startWith('sample');
  await app.open('Ilsabet Orrow');
  await app.button('Act').click();
  await app.page.getByRole('menuitem', { name: 'Summon beings of a kind' }).click();
  await app.dialog.getByLabel('Species').selectOption('Salt wight');
  await app.box('How many').fill('2');
  await app.button('Use real dice').click();
  for (const name of [/^Mastery of Anark/, /^Summoning/]) {
    await app.dialog.getByRole('textbox', { name }).fill('20');
    await app.page.keyboard.press('Enter');
  }
  await expect(app.dialog).toContainText('Ilsabet Orrow summons 2 beings');
  await app.button('Done').click();
  await app.open('Salt wight 2');
  await app.editSheet();
  await expect(app.box('Species')).toHaveValue('Salt wight');
});
