import { id, integer, table, text } from '#electron/core/file/table.ts';

export const ranksTable = table('ranks', { id, entry_id: id, name: text, position: integer });
