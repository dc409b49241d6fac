// What the fuzzers found with other seeds than the usual one.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, testCampaign } from '#electron/testing.ts';
import { transferring } from '#electron/transfer/testing.ts';
import { arbiter } from '../hosts.ts';

test('damaged settings of the full-text index are damage, not a fault', () => {
  const { withDatabase, restart, call } = testCampaign();
  withDatabase((database) =>
    database.unsafeMode().exec("UPDATE search_text_config SET v = 99 WHERE k = 'version'"),
  );
  restart();
  expect(call('campaign.check', {}).damage).toEqual([expect.stringContaining('fts5')]);
});

test('a sheet that an export leaves incomplete gets its usual values', () => {
  const [from, to, path] = [testCampaign(), testCampaign(), join(scratchFolder(), 'all.json')];
  from.call('system.switch', { id: 'anima', on: true });
  const id = from.add('npc', 'Gerda', { sheets: { anima: {} } });
  const whole = from.get(id).sheets.anima;
  from.withDatabase((database) => database.exec("UPDATE sheets SET data = '{}'"));
  arbiter('export', from.file, path);
  arbiter('import', to.file, path);
  expect(to.get(id).sheets.anima).toEqual(whole);
});

const ENTRY = { id: 1, uuid: 'a', kind: 'table', name: 'Loot', aliases: [], tags: [], details: {} };

test.each([
  ['entries', { ...ENTRY, picture: 0 }],
  ['entries', { ...ENTRY, picture: '' }],
  ['roll_formulas', { entry_id: 1, formula: 'x' }],
])('an export whose row of %s is %j is refused by that row', async (table, row) => {
  const file = { format: 'arbiter', version: 1, tables: { entries: [ENTRY], [table]: [row] } };
  await expect(transferring().load({ 'a.json': file })).rejects.toThrow(`Row 1 of "${table}"`);
});

test('an export whose key is no number is refused', async () => {
  const tables = { campaign: [{ id: 'x', name: 'Salt', now: 0 }] };
  const file = { format: 'arbiter', version: 1, whole: true, tables };
  await expect(transferring().load({ 'a.json': file })).rejects.toThrow(
    'Row 1 of "campaign": An id must be a whole number',
  );
});
