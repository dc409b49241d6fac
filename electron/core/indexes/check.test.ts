import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { SOUND, testCampaign } from '#electron/testing.ts';

test('check finds a wrong or surplus row of an index, among entries whose ids have gaps', () => {
  const { call, withDatabase } = testCampaign();
  const entries = range(80).map((index) => ({
    kind: 'note',
    name: `Note ${index}`,
    tags: [index % 2 ? 'Café' : 'cafe', `tag${index % 3}`],
    body: `[[Note ${(index + 1) % 80}]] and [[Nobody]]`,
  }));
  call('entry.create', { entries });
  call('trash.add', { ids: [5, 40, 41] });
  expect(call('campaign.check', {})).toEqual(SOUND);

  for (const [sql, ...indexes] of [
    ['UPDATE index_values SET entry_id = 5 WHERE entry_id = 80', 'table'],
    ["INSERT INTO index_values VALUES (1, 'surplus', 79)", 'table'],
    ["UPDATE index_summaries SET list = 'roster' WHERE entry_id = 42", 'table'],
    ['INSERT INTO index_links VALUES (1, 39)', 'search'],
    ["UPDATE index_named_links SET key = 'other' WHERE source_id = 74", 'search', 'audit'],
    ["INSERT INTO search_keys VALUES ('trashed', 40, 'note')", 'search'],
  ]) {
    withDatabase((database) => database.exec(sql));
    expect([sql, call('campaign.check', {}).stale]).toEqual([sql, indexes]);
    call('campaign.reindex', {});
  }
});
