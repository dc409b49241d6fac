import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

test('a game term is explained on hover, on focus and in the palette', async ({ app }) => {
  await app.startWith('sample');
  const { page } = app;
  const card = page.locator('.term-card');
  await app.open('Magister Hewe');
  await page.locator('.stat-block .detail', { hasText: 'Resistance' }).first().hover();
  await expect(card).toContainText('Magick Resistance');
  await expect(card).not.toContainText('Movement Rate');
  await card.getByRole('link').click();
  await expect(app.card('Scroll')).toBeVisible();

  await page.keyboard.press('ControlOrMeta+k');
  await app.box('Search entries and actions').fill('BCC');
  await expect(page.getByRole('option').first()).toContainText('Base Casting Chance. The chance');
  await page.keyboard.press('Enter');
  await app.box('ASR').press('Tab');
  await expect(page.locator(':focus')).toHaveAccessibleDescription(/Casting Level/);
  await page.keyboard.press('Escape');
  await expect(card).toBeHidden();

  await app.go('Roster');
  await page.getByRole('columnheader', { name: 'Power' }).hover();
  await expect(card).toContainText('occult work spends');

  await app.go('Game terms');
  await app.box('Find a term').fill('MR');
  await expect(page.getByRole('term')).toHaveText(['Magick Resistance MR', 'Movement Rate MR']);
  await expectSound(page);
});
