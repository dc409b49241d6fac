import { expect, test } from './app.ts';

test('a realm where Sicarius does not hold has no steps, chances or place in the multiverse', async ({
  app,
}) => {
  await app.startWith('sample');
  await app.openSheet('Tessaly');
  await expect(app.card('Steps to other realms')).toContainText('Emberwaste');
  await expect(app.card('Steps to other realms')).not.toContainText('Aldermarch');
  await app.openSheet('Hearthbrand');
  await expect(app.card('Chance to fire in each realm')).toContainText('Emberwaste');
  await expect(app.card('Chance to fire in each realm')).not.toContainText('Aldermarch');
  await app.open('Aldermarch');
  await expect(app.opener('Hours in a day')).toBeVisible();
  await expect(app.card('Chaos/Order')).toBeHidden();
  await app.go('Multiverse');
  await expect(app.page.getByRole('main')).toContainText('Emberwaste');
  await expect(app.page.getByRole('main')).not.toContainText('Aldermarch');
});

test('the words of Sicarius leave the screens when it is switched off', async ({ app }) => {
  await app.startWith('sample');
  await app.open('Tessaly');
  await app.page.keyboard.press('ControlOrMeta+d');
  await app.box('Dice formula').fill('d100 <= 40');
  await expect(app.opener('Tech Level')).toBeVisible();
  await expect(app.box('Difficulty Factor')).toBeVisible();

  app.call('system.switch', { id: 'sicarius', on: false });
  await expect(app.box('Difficulty')).toBeVisible();
  await expect(app.opener('Hours in a day')).toBeVisible();
  await expect(app.opener('Tech Level')).toBeHidden();
  await expect(app.button('ID')).toBeHidden();
  await app.go('Calculators');
  await expect(app.page.getByRole('navigation', { name: 'Rules' })).toContainText('Anima');
  await expect(app.button('Infinite Die')).toBeHidden();
  await app.page.getByTitle('Advance the clock').click();
  await expect(app.button('A minute')).toBeVisible();
});
