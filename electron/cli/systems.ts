import { readFileSync, statSync } from 'node:fs';
import { MAX_FILE_BYTES } from '#shared/ownSystems/file.ts';
import { assertSize } from '#shared/values.ts';
import { onFile } from '#electron/core/file/failures.ts';
import { withCampaign } from './files.ts';

export async function loadSystem(
  file: string,
  source: string,
  { replace }: { replace?: boolean },
): Promise<void> {
  const text = onFile(source, () => {
    assertSize('A rule system file', statSync(source).size, MAX_FILE_BYTES);
    return readFileSync(source, 'utf8');
  });
  const id = await withCampaign(file, (campaign) =>
    campaign.call('ownSystem.load', { text, replace }),
  );
  console.log(`Loaded the system ${id}.`);
}

export async function exportSystem(file: string, id: string): Promise<void> {
  process.stdout.write(
    await withCampaign(file, (campaign) => campaign.call('ownSystem.export', { id })),
  );
}
