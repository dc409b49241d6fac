import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { Campaign } from '#electron/core/campaign.ts';
import { id, json, markdown, table } from '#electron/core/file/table.ts';
import { FEATURES } from '#electron/host/features.ts';
import { scratchFolder, testCampaign } from '#electron/testing.ts';

const cardsTable = table('cards', {
  id,
  entry_id: id,
  note: markdown(),
  shown: json(z.array(id), { renumber: (ids, { newId }) => ids.map((one) => newId(one)) }),
});

function campaignWithCards(...names: string[]) {
  const { file, add, withDatabase } = testCampaign();
  for (const name of names) add('note', name);
  withDatabase((database) =>
    database.exec(`CREATE TABLE cards (
      id INTEGER PRIMARY KEY AUTOINCREMENT, entry_id INTEGER NOT NULL REFERENCES entries,
      note TEXT NOT NULL, shown TEXT NOT NULL) STRICT`),
  );
  const campaign = Campaign.open(file, [...FEATURES, { tables: { cardsTable } }]);
  onTestFinished(() => campaign.close());
  return campaign;
}

test('a table is exported, renumbered and searched just by being declared', async () => {
  const [original, copy] = [campaignWithCards('Board', 'Ann'), campaignWithCards('Here first')];
  original.store.insert(cardsTable, { entry_id: 1, note: 'Zeppelin of [[#2]]', shown: '[2]' });
  const out = join(scratchFolder(), 'out.json');
  await original.call('transfer.export', { format: 'json', out });
  await copy.call('transfer.import', { source: out });

  expect(copy.store.all(cardsTable)).toMatchObject([
    { entry_id: 2, note: 'Zeppelin of [[#3]]', shown: '[3]' },
  ]);
  expect(copy.call('search', { text: 'zeppelin' })).toMatchObject([{ name: 'Board' }]);
});
