import { expect, test } from 'vitest';
import { testCampaign } from '#electron/testing.ts';

test("a table names an entry's own kind, and follows its renaming", () => {
  const { call } = testCampaign();
  const kindId = call('template.add', { name: 'Ship', kind: 'custom' });
  const ship = call('template.use', { id: kindId });
  call('field.set', { ids: [ship], name: 'Captain', value: 'Ann' });
  call('template.update', { id: kindId, set: { name: 'Boat' } });

  const query = { list: 'custom', filters: [{ key: 'kind', anyOf: ['Boat'] }] };
  const { rows } = call('table.page', { query, columns: ['kind', 'field.Captain'] });
  expect(rows.map(({ cells }) => cells)).toEqual([{ kind: 'Boat', 'field.Captain': 'Ann' }]);
  expect(call('table.columns', { list: 'custom' })).toContainEqual(
    expect.objectContaining({ key: 'kind', standard: true, quickFilter: true }),
  );
});
