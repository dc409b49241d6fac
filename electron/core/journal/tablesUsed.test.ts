import { expect, test } from 'vitest';
import { testCampaign } from '#electron/testing.ts';

test('typing in notes leaves most reads as they are, and a rename none', () => {
  let written;
  const { add, call, tablesRead } = testCampaign(undefined, {
    onChange: (tables) => (written = tables),
  });
  const id = add('npc', 'Oswin');
  const isOutdated = (command, input) => {
    call(command, input);
    return tablesRead(command).some((table) => written.includes(table));
  };

  call('entry.update', { id, set: { body: 'A carter.' } });
  expect(isOutdated('entry.get', { id })).toBe(true);
  expect(isOutdated('campaign.get', {})).toBe(true);
  expect(isOutdated('search', { text: 'carter' })).toBe(true);
  expect(isOutdated('realm.list', {})).toBe(false);
  expect(isOutdated('calendar.list', {})).toBe(false);

  // A list reads only the indexes, which the journal does not follow.
  call('sheet.update', { ids: [id], system: 'sicarius', patch: { stats: { MI: 70 } } });
  expect(isOutdated('table.page', { query: { list: 'roster' }, offset: 0, limit: 10 })).toBe(true);

  call('entry.update', { id, set: { name: 'Oswald' } });
  expect(written).toBeUndefined();
});
