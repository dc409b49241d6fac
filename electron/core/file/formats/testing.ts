import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Campaign } from '#electron/core/campaign.ts';
import { SAMPLE_NAME } from '#electron/sample/file.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { FEATURES } from '#electron/host/features.ts';

/** Where the campaign that was stored when a format was released is kept. */
export const storedCampaign = (format: number): string =>
  join(import.meta.dirname, `${format}.arbiter.gz`);

/** The sample in the present format, played a little, so that its history has rows too. */
export function campaignToStore(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'arbiter-'));
  const file = join(folder, 'stored.arbiter');
  Campaign.create(file, FEATURES, SAMPLE_NAME, fillSample);
  const campaign = Campaign.open(file, FEATURES);
  campaign.call('entry.update', { id: 1, set: { body: 'Éowyr, Søren and 竜王 met here.' } });
  campaign.call('dice.roll', { formula: '3d6', seed: 1 });
  campaign.call('clock.advance', { seconds: 86_400 });
  campaign.call('trash.add', {
    ids: campaign.call('entry.create', { entries: [{ kind: 'npc', name: 'Forgotten' }] }),
  });
  campaign.store.database.exec('VACUUM');
  campaign.close();
  const packed = gzipSync(readFileSync(file), { level: 9 });
  rmSync(folder, { recursive: true });
  return packed;
}
