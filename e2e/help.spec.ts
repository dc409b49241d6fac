import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

test('with no campaign open, the manual is read, followed and searched over a dialog that stays', async ({
  app,
}) => {
  await app.start();
  const { page } = app;
  await page.setViewportSize({ width: 1024, height: 700 });
  await app.button('Read the manual').click();
  await expect(page.getByRole('article', { name: 'Manual' })).toBeVisible();
  await page.keyboard.press('Escape');
  await app.button('New campaign').click();
  const name = page.getByRole('dialog').getByRole('textbox').first();
  await name.fill('Ashes');
  await page.keyboard.press('F1');
  const contents = page.getByRole('navigation', { name: 'Contents' });
  const text = page.getByRole('article');
  await expect(text).toHaveAccessibleName('Manual');
  await expectSound(page);

  await app.button('Credits and licences', contents).click();
  await expect(text).toContainText('Tyr Hawk');
  await text.getByRole('link', { name: 'Solar Magic' }).press('Enter');
  await expect(text).toHaveAccessibleName('Solar Magic');
  await expect(text).toBeFocused();

  await app.button('Licence notices', contents).click();
  // One each from the screens, the typefaces, the command line and what is not bundled.
  for (const library of [/ react-dom/, /source-serif-4/, /commander/, /better-sqlite3/])
    await expect(text.getByRole('heading', { name: library })).toBeVisible();

  await app.box('Search the manual').fill('web forg');
  await contents
    .getByRole('button', { name: /^Web forge/ })
    .first()
    .click();
  await expect(text.getByRole('heading', { name: 'Web forge' })).toBeInViewport();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark');
  await expectSound(page);
  await page.keyboard.press('Escape');
  await expect(text).toBeHidden();
  await expect(name).toHaveValue('Ashes');
  await expect(name).toBeFocused();
});

test('? lists the shortcuts unless it is being typed, and help is at hand in a campaign', async ({
  app,
}) => {
  await app.startWith('sample');
  const { page } = app;
  const list = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  await page.keyboard.press('Shift+?');
  await expect(list).toContainText(/Dice tray(Ctrl|⌘) D/);
  await expectSound(page);
  await page.keyboard.press('Escape');

  await page.keyboard.press('ControlOrMeta+k');
  const search = page.getByRole('combobox', { name: 'Search entries and actions' });
  await search.pressSequentially('?');
  await expect(search).toHaveValue('?');
  await expect(list).toBeHidden();
  await search.fill('credits and');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article', { name: 'Credits and licences' })).toBeVisible();
  await page.keyboard.press('Escape');

  await app.button('Help', app.sidebar).click();
  await expect(page.getByRole('article', { name: 'Manual' })).toBeVisible();
});
