import { visibility } from '#shared/model/entry.ts';
import { id, table } from '#electron/core/file/table.ts';

/** Whether players may see the numbers on an entry's sheets. */
export const knownNumbersTable = table('known_numbers', { entry_id: id, visibility });
