import type { Profile } from '#shared/features/print/commands.ts';
import { type EntryRow, requireRow } from '#electron/core/entries/read.ts';
import { profileOf } from '#electron/features/print/index.ts';
import { appendixOf } from './appendix.ts';
import type { ExportJob } from './job.ts';

/** An entry as the export's reader may know it. `row` is unfiltered: only its id and kind are for everyone. */
export interface Page {
  row: EntryRow;
  profile: Profile;
  appendix: string;
}

export function eachPage(
  { context, reader, entries }: ExportJob,
  visit: (page: Page) => void,
): void {
  context.each('Exporting', entries, ({ id }) => {
    const row = requireRow(context.store, id);
    const profile = profileOf(reader, row, { compact: false });
    visit({ row, profile, appendix: appendixOf(reader, row, profile) });
  });
}
