import { expect, test } from 'vitest';
import { fillSample } from '#electron/sample/fill.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';

test('a duplicate gets every row that its entry owns, hidden, in one step', () => {
  const { call, store, snapshot, get } = testCampaign(fillSample);
  const owned = store().tables.all.filter(
    (table) =>
      table.columns.entry_id &&
      table.journalled !== false &&
      !['pinned', 'log_lines'].includes(table.name),
  );
  const counts = () => owned.map(({ name }) => store().count(`${name} WHERE entry_id IS NOT NULL`));
  const [before, rows] = [snapshot(), counts()];
  const pinned = call('pinned.list', {});
  const logged = store().count('log_lines');

  const copies = call('duplicate', { ids: store().values<number>('SELECT id FROM entries') });
  expect(counts()).toEqual(rows.map((count) => count * 2));
  expect(copies.filter((id) => get(id).visibility !== 'hidden')).toEqual([]);
  expect(call('pinned.list', {})).toEqual(pinned);
  expect(store().count('log_lines')).toBe(logged);
  expect(call('campaign.check', {})).toEqual(SOUND);
  call('history.undo', {});
  expect(snapshot()).toEqual(before);
});

test('links lead to the copies of what was duplicated along, and otherwise stay', () => {
  const { call, add, get } = testCampaign();
  const [inn, cook] = [add('place', 'Inn'), add('npc', 'Cook')];
  const plan = add('note', 'Plan', { body: `[[#${inn}]] [[#${cook}]]`, placeId: inn });
  const [planCopy = 0, cookCopy] = call('duplicate', { ids: [plan, cook] });
  expect(get(planCopy)).toMatchObject({
    name: 'Plan (copy)',
    body: `[[#${inn}]] [[#${cookCopy}]]`,
    path: [{ id: inn }],
  });
});
