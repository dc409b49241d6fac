import { extname } from 'node:path';
import type { Existing, ExportFormat } from '#shared/features/transfer/commands.ts';
import { describeExport, describeLinks } from '#shared/features/transfer/report.ts';
import { describeCounts } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { asJob } from './job.ts';
import { printable, readWhole } from './text.ts';

interface ImportOptions {
  dryRun?: boolean;
  json?: boolean;
  encoding?: string;
  existing: Existing;
  merge?: boolean;
  sameSource?: boolean;
}

export async function importSource(
  file: string,
  source: string,
  { dryRun, json, ...choice }: ImportOptions,
): Promise<void> {
  const { created, updated, links, warnings } = await asJob(file, async (call) => {
    if (!dryRun) return call('transfer.import', { source, ...choice });
    const {
      problems: [problem],
      report,
    } = await call('transfer.preview', { source, ...choice });
    if (problem) throw new Refusal(problem);
    return report;
  });
  if (json) return console.log(JSON.stringify({ created, links, warnings }));
  const [create, update] = dryRun ? ['Would create', 'update'] : ['Created', 'updated'];
  const lines = [
    `${create} ${describeCounts(created)}${updated > 0 ? `, and ${update} ${countOf(updated, 'entry', 'entries')}` : ''}.`,
    ...(links.resolved + links.unresolved > 0 ? [describeLinks(links)] : []),
    ...warnings,
  ];
  const says = (words: string): boolean => warnings.some((warning) => warning.includes(words));
  if (choice.existing === 'keep' && says('you choose to'))
    lines.push('Choose with --existing update, replace or copy.');
  if (!choice.merge && choice.existing !== 'copy' && says('Added beside'))
    lines.push('With --merge, a new entry joins its namesake instead.');
  if (says('counts as another source')) lines.push('With --same-source, it counts as the same.');
  console.log(lines.map(printable).join('\n'));
}

export async function exportCampaign(
  file: string,
  out: string,
  { players, entries, ...options }: { format?: ExportFormat; players?: boolean; entries?: string },
): Promise<void> {
  const format =
    options.format ??
    (['json', 'csv'] as const).find((name) => extname(out).toLowerCase() === `.${name}`);
  if (!format) throw new Refusal('Name a format with --format: json, markdown, csv or html.');
  const ids = entries
    ?.split(',')
    .map((id) => readWhole('The id of an entry', id, 1, Number.MAX_SAFE_INTEGER));
  const { warnings, ...contents } = await asJob(file, (call) =>
    call('transfer.export', { format, out, players, ids, overwrite: true }),
  );
  console.log([`Wrote ${describeExport(contents)} to ${out}`, ...warnings].join('\n'));
}
