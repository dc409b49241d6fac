import { body } from '#shared/model/entry.ts';
import { id, integer, table } from '#electron/core/file/table.ts';

/** Earlier texts of entries, each with the real time at which it was kept. */
export const versionsTable = table(
  'versions',
  { id, entry_id: id, at: integer, text: body },
  { journalled: false },
);
