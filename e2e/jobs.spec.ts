import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { blankPng } from '#electron/features/maps/testing.ts';
import { expect, test } from './app.ts';
import { arbiter } from './hosts.ts';

test('during a long job, entries can be read and typed in, and cancelling it keeps the typing', async ({
  app,
}) => {
  const guards = join(app.home, 'guards.csv');
  writeFileSync(guards, ['Name,Species', ...range(1000).map((n) => `Guard ${n},Human`)].join('\n'));
  arbiter('new', app.file);
  arbiter('import', app.file, guards);
  const ids = app.call('table.ids', { query: { list: 'roster' } });
  // Luck returns by a point an hour, so the clock has far more to do than the test has time.
  const patch = { lost: { LU: 900_000 } };
  app.call('sheet.update', { ids, system: 'sicarius', patch });
  const { now } = app.call('campaign.get');
  await app.start(app.file);

  await app.page.getByTitle('Advance the clock').click();
  await app.box('Advance to a date').fill('1 January 1099');
  await app.button('Advance').click();
  const job = app.card('Long job');
  await expect(job).toContainText(/\d of 36,/);
  await app.page.keyboard.press('Escape');

  await app.open('Guard 77');
  await app.write();
  await app.page.keyboard.type('Asleep at his post.');
  await app.notes.evaluate((editor, base64) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', `<img src="data:image/png;base64,${base64}">`);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, blankPng(2, 2).toString('base64'));
  const mayLeave = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
  expect(await app.page.evaluate(mayLeave)).toBe(false);
  await app.open('Guard 78');
  await expect(app.box('Save status')).toHaveText('Saving…');

  await app.button('Cancel', job).click();
  await expect(app.page.getByText('Cancelled; nothing was changed.')).toBeVisible();
  await expect(app.page.getByText('You left the text before')).toBeVisible();
  await app.saved();
  expect(await app.page.evaluate(mayLeave)).toBe(true);
  expect(app.stored('Guard 77').body).toBe('Asleep at his post.');
  expect(app.call('campaign.get').now).toBe(now);
});
