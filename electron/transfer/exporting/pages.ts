import type { Profile } from '#shared/features/print/commands.ts';
import { type EntryRow, requireRow } from '#electron/core/entries/read.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { profileOf } from '#electron/features/print/index.ts';
import { appendixOf } from './appendix.ts';
import type { ExportJob } from './job.ts';

/** An entry as the export's reader may know it. `row` is unfiltered: only its id and kind are for everyone. */
export interface Page {
  row: EntryRow;
  profile: Profile;
  appendix: string;
}

export function pageOf(reader: Reader, row: EntryRow): Page {
  const profile = profileOf(reader, row, { compact: false });
  return { row, profile, appendix: appendixOf(reader, row, profile) };
}

export function eachPage(
  { context, reader, entries }: ExportJob,
  visit: (page: Page) => void,
): void {
  context.each('Exporting', entries, ({ id }) =>
    visit(pageOf(reader, requireRow(context.store, id))),
  );
}
