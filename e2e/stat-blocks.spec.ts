import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

test.beforeEach(async ({ app }) => {
  await app.startWith('sample');
  await app.page.setViewportSize({ width: 1440, height: 900 });
  await app.open('Ilsabet Orrow');
});

test('a caster’s page is short, and a chance explains itself and rolls in one click', async ({
  app,
}) => {
  const { page } = app;
  const chance = app.button(/^Roll Meditate: [\d.]+%$/);
  await chance.hover();
  await expect(page.getByRole('tooltip')).toContainText('Meditate chance');
  await expectSound(page);
  const height = await page.getByRole('article').evaluate((article) => article.scrollHeight);
  expect(height).toBeLessThan(1.5 * 900);
  expect(await page.getByRole('article').locator('input:visible').count()).toBeLessThan(10);

  const earned = () => app.stored('Ilsabet Orrow').sheets.sicarius.earned?.Meditate;
  await chance.click();
  await expect(app.card('Report')).toContainText(/(succeeds|fails) at Meditate/);
  expect(earned()).toBe(true);
  await app.undo();
  expect(earned()).toBeUndefined();

  await chance.click({ modifiers: ['Shift'] });
  await expect(app.dialog.getByLabel('Skill', { exact: true })).toHaveValue('Meditate');
});

test('a pool takes a loss through the rules, and a stat is edited where it stands', async ({
  app,
}) => {
  const life = app.pool('Life');
  const full = Number(await life.textContent());
  await app.changePool('Life', '-40');
  await expect(life).toHaveText(String(full - 40));
  expect(app.stored('Ilsabet Orrow').sheets.sicarius.earned).toHaveProperty(['LD: a deep wound']);
  await app.button('Edit Life left').click();
  await app.box('Change Life').fill('-1');
  await app.page.keyboard.press('Escape');
  await expect(app.page.getByLabel('Save status')).toHaveText('Saved');
  await app.button('Edit Life left').click();
  await app.box('Change Life').fill('-2');
  await app.box('Name').click();
  await expect(life).toHaveText(String(full - 42));
  await app.changePool('Life', '+500');
  await expect(life).toHaveText(String(full));
  await app.changePool('Life', '0');
  await expect(app.box('Condition')).toContainText('Unconscious');

  await app.fill('Might', '99');
  await app.restart();
  await app.openSheet('Ilsabet Orrow');
  await expect(app.button('Done editing: Sicarius')).toBeFocused();
  await expect(app.box('Might')).toHaveValue('99');
});
