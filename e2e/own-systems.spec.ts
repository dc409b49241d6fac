import { expect, test } from './app.ts';

test('a system of the campaign’s own shows in the roster, on a page and in a roll', async ({
  app,
}) => {
  await app.startWith('nothing');
  app.call('system.switch', { id: 'sicarius', on: false });
  app.call('ownSystem.start', { from: 'percentile' });
  const lists = { skills: { a: { name: 'Climb', learned: 45 } } };
  const sheets = { percentile: { values: { agility: 70 }, lists } };
  app.call('entry.create', { entries: [{ kind: 'npc', name: 'Ash', sheets }] });

  await app.go('Roster');
  await expect(app.page.getByRole('row', { name: /Ash/ })).toContainText('35');
  await app.open('Ash');
  await app.changePool('Hit points', '-4');
  await expect.poll(() => app.stored('Ash').sheets.percentile.spent).toEqual({ hp: 4 });
  await expect(app.button('Roll Climb: 45%')).toBeVisible();

  await app.restart();
  await app.go('Rule systems');
  await expect(app.page.getByRole('switch', { name: 'Percentile' })).toBeChecked();
});
