import { expect, test } from './app.ts';

test('findings are fixed, accepted and ignored, and that lasts and can be undone', async ({
  app,
}) => {
  await app.startWith('nothing');
  await app.go('Audit');
  await expect(app.page.getByRole('heading', { name: 'Nothing is off' })).toBeVisible();
  const sheets = { sicarius: { stats: { MI: 130 } } };
  app.call('entry.create', {
    entries: ['Ann', 'Bo', 'Cal'].map((name) => ({
      kind: 'npc',
      name,
      sheets,
      body: name === 'Ann' ? 'Fears [[Vex]].' : 'Fears [[Vex]] and [[Osk]].',
    })),
  });
  const status = app.page.getByText(/What you accept stays quiet/);
  const row = (name: string) => app.page.getByRole('row', { name: new RegExp(`^${name}`) });
  await expect(status).toContainText('8 things are off');

  await app.button('Make a note for it', row('Ann')).click();
  await expect(status).toContainText('5 things are off');
  await expect(row('Bo')).toContainText('[[Osk]] leads to no entry');
  await app.button('Fix all').click();
  await expect(row('Ann')).toContainText("MI 130 is above the species' highest, 100.");
  await app.button('Accept', row('Ann')).click();
  await app.button('Set it to 100', row('Bo')).click();
  await expect(status).toContainText('1 thing is off');
  await app.button('Ignore this check').click();
  await expect(status).toContainText('Nothing is left open');

  await app.restart();
  await app.go('Audit');
  await app.undo();
  await app.page.getByText('Accepted: 1').click();
  await app.button('Reopen').click();
  await expect(app.page.getByText('2 things are off')).toBeVisible();
  expect(app.stored('Bo').sheets.sicarius.stats.MI).toBe(100);
});
