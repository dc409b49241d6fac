import { getDocumentProxy } from 'unpdf';
import { expect, test } from './app.ts';

test('a PDF made in the dark theme is painted white before anything else', async ({ app }, {
  project,
}) => {
  test.skip(project.name !== 'browser', 'Playwright cannot print an Electron window.');
  await app.startWith('sample');
  await app.page.emulateMedia({ colorScheme: 'dark' });
  await app.go('Print');
  await expect(app.page.getByRole('article', { name: 'Preview' })).toBeVisible();
  // With backgrounds, as the desktop app prints.
  const bytes = await app.page.pdf({ preferCSSPageSize: true, printBackground: true });
  const page = await (await getDocumentProxy(new Uint8Array(bytes))).getPage(1);
  const { argsArray } = await page.getOperatorList();
  expect(argsArray.flat().find((argument) => /^#\w{6}$/.test(argument))).toBe('#ffffff');
});
