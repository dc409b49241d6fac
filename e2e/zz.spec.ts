import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';
test('shots', async ({ app }) => {
  test.setTimeout(200000);
  await app.start();
  const { page } = app;
  const shot = async (n) => {
    await page.waitForTimeout(400);
    await page.screenshot({ path: `/tmp/home-before/${n}.png` });
    await expectSound(page, n);
  };
  const go = (h) => page.evaluate((x) => (location.hash = x), h);
  await page.setViewportSize({ width: 1024, height: 700 });
  await app.button('Import your notes').click();
  await app.box('Name').fill('The Drowned Coast');
  await page.getByRole('radio', { name: /^Another/ }).check();
  await shot('new');
  await app.button('Create').click();
  await expect(page.getByRole('dialog', { name: 'Import' })).toBeVisible();
  await page.keyboard.press('Escape');
  await shot('empty');
  await go('#/roster');
  await shot('emptylist');
  await page.setViewportSize({ width: 1360, height: 860 });
  await app.button(/^Campaign menu/).click();
  await page.getByRole('menuitem', { name: 'Close campaign' }).click();
  await shot('start');
  await app.button('Explore the sample').click();
  await expect(app.card('Open quests')).toBeVisible({ timeout: 30000 });
  await shot('home');
  await go('#/roster');
  await app.names().first().waitFor();
  await page.getByTitle('Edit Tags').nth(3).click();
  await shot('roster');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.button('Show as cards').click();
  await page.locator('[data-index="2"] input').click();
  await shot('cards');
  await page.locator('[data-index="5"]').click({ button: 'right' });
  await shot('menu');
  await page.keyboard.press('Escape');
  await page.locator('[data-index="4"] input').click();
  await page.evaluate(
    () =>
      addEventListener(
        'drop',
        (e) => {
          e.preventDefault();
          window.got = e.dataTransfer.getData('application/x-arbiter-entries');
        },
        true,
      ) || addEventListener('dragover', (e) => e.preventDefault()),
  );
  for (const i of [2, 7]) {
    await page.locator(`[data-index="${i}"]`).dragTo(page.getByRole('heading', { level: 1 }));
    console.log('dragged', await page.evaluate(() => window.got));
  }
  await page.setViewportSize({ width: 680, height: 430 });
  await shot('zoomcards');
  await go('#/');
  await shot('zoomhome');
});
