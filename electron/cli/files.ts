import { parse } from 'node:path';
import { KINDS } from '#shared/model/kinds.ts';
import { offerSystems, withSystems } from '#shared/rules/loadedSystems.ts';
import { systemRegistry } from '#shared/rules/systems/registry.ts';
import { Campaign } from '#electron/core/campaign.ts';
import { copySample } from '#electron/sample/file.ts';
import { withBackupHint } from './backupHint.ts';
import { parseJson, printable, readWhole } from './text.ts';
import { FEATURES } from '#electron/host/features.ts';

offerSystems(systemRegistry);

/** `work` runs again if it misses a rule system, so it should print nothing. */
export async function withCampaign<Result>(
  file: string,
  work: (campaign: Campaign) => Result | Promise<Result>,
): Promise<Result> {
  let campaign: Campaign | undefined;
  try {
    const opened = await withSystems(() => Campaign.open(file, FEATURES));
    campaign = opened;
    return await withSystems(() => work(opened));
  } catch (error) {
    throw withBackupHint(file, error);
  } finally {
    campaign?.close();
  }
}

export function newCampaign(file: string, { sample }: { sample?: boolean }): void {
  if (sample) copySample(file);
  else Campaign.create(file, FEATURES, parse(file).name);
  console.log(`Created ${file}`);
}

export async function search(
  file: string,
  text: string,
  options: { json?: boolean; limit: string },
): Promise<void> {
  const limit = readWhole('The limit', options.limit, 1, 1000);
  const hits = await withCampaign(file, (campaign) =>
    campaign.call('search', { text, limit, snippets: false }),
  );
  if (options.json)
    console.log(JSON.stringify(hits.map(({ id, name, kind }) => ({ id, name, kind }))));
  else
    for (const { id, name, kind } of hits)
      console.log(`${id}\t${KINDS[kind].name}\t${printable(name)}`);
}

export async function call(file: string, command: string, json: string): Promise<void> {
  const input = parseJson(json);
  console.log(
    JSON.stringify(await withCampaign(file, (campaign) => campaign.dispatch({ command, input }))),
  );
}
