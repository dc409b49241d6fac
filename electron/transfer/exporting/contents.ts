// What an export holds and withholds, as the game master is told it.
import { countBy } from 'es-toolkit';
import type { ExportFormat } from '#shared/features/transfer/commands.ts';
import type { ExportContents } from '#shared/features/transfer/report.ts';
import { countOf } from '#shared/text/numbers.ts';
import { LISTED } from '#electron/core/file/store.ts';
import type { ExportJob } from './job.ts';

function countEvents({ reader, picked, entries }: ExportJob): number {
  return reader.store.count(
    `events WHERE ${reader.seesSql('events')} AND ${picked ? `entry_id IN ${LISTED}` : '? IS NULL'}`,
    picked ? JSON.stringify(entries.map(({ id }) => id)) : null,
  );
}

export function contentsOf(job: ExportJob, format: ExportFormat): ExportContents {
  return {
    counts: countBy(job.entries, ({ kind }) => kind),
    events: format === 'csv' ? 0 : countEvents(job),
  };
}

/** What an export for players lacks, given the same export for the game master. */
export function withheldFrom(job: ExportJob, full: ExportJob, format: ExportFormat): string[] {
  const { reader, entries } = job;
  const hiddenEntries = full.entries.length - entries.length;
  const lines = [hiddenEntries > 0 && countOf(hiddenEntries, 'hidden entry', 'hidden entries')];
  if (format === 'csv') lines.push('all sheets and ages');
  else {
    const hiddenEvents = countEvents(full) - countEvents({ ...full, reader });
    const withSheets = new Set(reader.store.values<number>('SELECT entry_id FROM sheets'));
    const unknown = entries.filter((one) => withSheets.has(one.id) && !reader.knowsNumbers(one));
    lines.push(
      hiddenEvents > 0 && countOf(hiddenEvents, 'hidden event'),
      unknown.length > 0 &&
        `the numbers of ${countOf(unknown.length, 'revealed entry', 'revealed entries')}`,
    );
  }
  return [...lines.filter((line) => line !== false), 'aliases, tags, hidden fields and secrets'];
}
