import { attempt } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { backUp } from '#electron/core/file/backups/take.ts';
import { OCCASIONS } from '#shared/model/backup.ts';
import {
  describeBackups,
  latestGoodBackup,
  restoreBackup,
} from '#electron/features/backups/index.ts';
import { withCampaign } from './files.ts';

export async function backup(file: string): Promise<void> {
  console.log(`Wrote ${await withCampaign(file, ({ store }) => backUp(store, 'request'))}`);
}

export function list(file: string, { json }: { json?: boolean }): void {
  const backups = describeBackups(file);
  if (json) return console.log(JSON.stringify(backups));
  if (backups.length === 0) console.log(`${file} has no backups.`);
  for (const { name, occasion, contents } of backups) {
    const holds = contents ? countOf(contents.entries, 'entry', 'entries') : 'cannot be read';
    console.log(`${name}\t${OCCASIONS[occasion]}\t${holds}`);
  }
}

export async function restore(
  file: string,
  { withoutLost }: { withoutLost?: boolean },
  name = latestGoodBackup(file)?.name,
): Promise<void> {
  if (!name) throw new Refusal(`${file} has no good backup.`);
  const [error, kept] = attempt(() => restoreBackup(file, name, { withoutLost }));
  if (error instanceof Refusal && error.code === 'incomplete')
    throw new Refusal(`${error.message} "--without-lost" restores the rest.`);
  if (error) throw error;
  if (withoutLost) await withCampaign(file, (campaign) => campaign.call('campaign.reindex', {}));
  console.log(`Restored ${name}${kept ? `; what it replaced is kept as ${kept}` : ''}`);
}
