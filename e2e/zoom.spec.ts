import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

const rowsOf = (items) =>
  items.evaluateAll((all) => new Set(all.map((one) => one.getBoundingClientRect().top)).size);
const isCut = (element) => element.evaluate((one) => one.scrollWidth > one.clientWidth);

test('at twice the size, a month, a stat block and the party keep their shape', async ({ app }) => {
  await app.startWith('sample');
  const { page } = app;
  await app.go('Calendar');
  await page.setViewportSize({ width: 512, height: 350 });
  await expect.poll(() => isCut(page.locator('.month-grid'))).toBe(false);

  await page.setViewportSize({ width: 720, height: 450 });
  await app.open('Sabeth Orrow');
  await expect.poll(() => rowsOf(page.locator('.pools > .pool'))).toBe(1);
  expect(await rowsOf(page.locator('.scores > .score'))).toBe(3);
  expect(await isCut(page.locator('.scores'))).toBe(false);

  await app.opener('tags').click();
  await expect(page.getByRole('listbox').getByRole('option').first()).toBeVisible();
  await expectSound(page, 'The suggested tags');

  await app.open('The torn page');
  const segments = page.getByLabel(/^Segments of /);
  expect((await segments.boundingBox()).width).toBeGreaterThan(30);

  await app.open('Session 2: The carter’s load');
  await app.button('Play it at the table').click();
  const tools = await app.button('Group check').boundingBox();
  const heading = await app.card('Party').getByRole('heading').first().boundingBox();
  expect(tools.y).toBeLessThan(heading.y + heading.height);
  await expectSound(page, 'At the table');
  await app.button(/^Read the notes of Session 2/).click();
  await expect(app.card('Session 2: The carter’s load')).toBeInViewport();
});
