import { expect, test } from './app.ts';

test('a list is built from choices, follows the campaign and survives a restart', async ({
  app,
}) => {
  await app.startWith('roster');
  await app.create('Notes', 'note', 'Watch list');
  await app.write();
  await app.button('Live list').click();
  const choose = (name, label) =>
    app.dialog.getByRole('combobox', { name, exact: true }).selectOption({ label });
  await choose('Show', 'A table');
  await choose('Kind', 'NPC');
  await choose('Column', 'Realm');
  await expect(app.dialog.getByRole('region', { name: 'Preview' })).toContainText(/Realm.*Oswin/s);
  await app.button('Insert', app.dialog).click();
  await expect(app.notes).toContainText('FROM kind(npc)');
  await app.notes.blur();
  const row = (name) => app.card('Notes').getByRole('row', { name });
  await expect(row('Oswin Thackeray')).toContainText('Vael');

  await row('Oswin Thackeray').getByRole('link').first().click();
  await expect(app.box('Name')).toHaveValue('Oswin Thackeray');
  await app.fill('Name', 'Sir Oswin');
  await app.saved();
  await app.restart();
  await app.open('Watch list');
  await expect(row('Sir Oswin')).toContainText('Vael');
  await app.undo();
  await expect(row('Oswin Thackeray')).toBeVisible();
});

test('a task in a list ticks in its own note, and a faulty list names its fault', async ({
  app,
}) => {
  await app.startWith('nothing');
  const entries = [
    { kind: 'note', name: 'Ship', body: '- [ ] Caulk the hull\n- [ ] Buy rope' },
    {
      kind: 'note',
      name: 'Chores',
      body: 'Left: `= length(filter([[Ship]].file.tasks, (t) => !t.completed))`\n\n```dataview\nTASK WHERE !completed\n```\n\n```dataview\nLIST ORDER BY rank\n```',
    },
  ];
  app.call('entry.create', { entries });
  await app.open('Chores');
  const notes = app.card('Notes');
  await expect(notes).toContainText('but found "BY"');
  await notes.getByRole('checkbox', { name: 'Buy rope' }).click();
  await expect(notes).toContainText('Left: 1');
  await expect(notes.getByRole('checkbox')).toHaveCount(1);
  expect(app.stored('Ship').body).toBe('- [ ] Caulk the hull\n- [x] Buy rope');
});
