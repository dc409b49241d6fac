import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import { CAMPAIGN_EXTENSION } from '../../shared/contract/app.ts';
import { type ImportReport, MAX_ROSTER_BYTES } from '../../shared/contract/transfer.ts';
import { describeCounts, KINDS } from '../../shared/model/kinds.ts';
import { parseOrRefuse, Refusal } from '../../shared/refusal.ts';
import { countOf, readNumber } from '../../shared/text/numbers.ts';
import { assertSize, wholeNumber } from '../../shared/values.ts';
import { Campaign } from '../campaign/campaign.ts';
import { onFile } from '../campaign/file/failures.ts';
import { fillSample, SAMPLE_NAME } from '../campaign/sample/fill.ts';
import { summariseProblems } from '../transfer/handlers.ts';
import { parseJson, printable } from './text.ts';

function withCampaign<Result>(file: string, work: (campaign: Campaign) => Result): Result {
  const campaign = Campaign.open(file);
  try {
    return work(campaign);
  } finally {
    campaign.close();
  }
}

export function newCampaign(file: string, { sample }: { sample?: boolean }): void {
  if (sample) Campaign.create(file, SAMPLE_NAME, fillSample);
  else Campaign.create(file, parse(file).name);
  console.log(`Created ${file}`);
}

export function importFile(
  file: string,
  source: string,
  options: { dryRun?: boolean; json?: boolean; encoding: string },
): void {
  const base64 = onFile(source, () => {
    assertSize('A roster file', statSync(source).size, MAX_ROSTER_BYTES);
    return readFileSync(source, 'base64');
  });
  const input = { base64, encoding: options.encoding };
  const report = withCampaign(file, (campaign): ImportReport => {
    if (!options.dryRun) return campaign.call('roster.import', input);
    const preview = campaign.call('roster.preview', input);
    if (preview.problems.length > 0) throw new Refusal(summariseProblems(preview.problems));
    return preview.report;
  });
  const summary = `${options.dryRun ? 'Would create' : 'Created'} ${describeCounts(report.created)}.`;
  console.log(
    options.json ? JSON.stringify(report) : [summary, ...report.warnings].map(printable).join('\n'),
  );
}

function isSameFile(one: string, another: string): boolean {
  if (!existsSync(another)) return false;
  const [a, b] = [one, another].map((path) => statSync(path, { bigint: true }));
  return a?.dev === b?.dev && a?.ino === b?.ino;
}

export function exportFile(file: string, out: string, { players }: { players?: boolean }): void {
  const { csv, rows } = withCampaign(file, (campaign) =>
    campaign.call('roster.export', { players }),
  );
  if (out.toLowerCase().endsWith(CAMPAIGN_EXTENSION) || isSameFile(file, out)) {
    throw new Refusal(`${out} names a campaign, which an export never overwrites.`);
  }
  onFile(dirname(out), () => statSync(dirname(out)));
  onFile(out, () => writeFileSync(out, csv));
  console.log(`Wrote ${countOf(rows, 'character')} to ${out}`);
}

export function search(
  file: string,
  text: string,
  options: { json?: boolean; limit: string },
): void {
  const limit = parseOrRefuse(wholeNumber('The limit', 1, 1000), readNumber(options.limit));
  const hits = withCampaign(file, (campaign) => campaign.call('search', { text, limit }));
  if (options.json)
    console.log(JSON.stringify(hits.map(({ id, name, kind }) => ({ id, name, kind }))));
  else
    for (const { id, name, kind } of hits)
      console.log(`${id}\t${KINDS[kind].name}\t${printable(name)}`);
}

export function check(file: string, { repair }: { repair?: boolean }): void {
  const problems = withCampaign(file, (campaign) => {
    const found = campaign.call('campaign.check', {});
    if (!repair || found.damage.length > 0 || found.stale.length === 0) return found;
    campaign.call('campaign.reindex', {});
    return campaign.call('campaign.check', {});
  });
  const { damage, stale } = problems;
  if (damage.length > 0) throw new Refusal(`${file} is damaged: ${printable(damage.join('; '))}.`);
  if (stale.length > 0)
    throw new Refusal(
      `${file} has a stale ${stale.join(' and ')} index; "check --repair" rebuilds it.`,
    );
  console.log(`${file} is sound.`);
}

export function call(file: string, command: string, json: string): void {
  const input = parseJson(json);
  console.log(
    JSON.stringify(withCampaign(file, (campaign) => campaign.dispatch({ command, input }))),
  );
}
