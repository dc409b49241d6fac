import format1 from './migrations/001.ts';
import format2 from './migrations/002.ts';

/** "Arbi" in ASCII. */
export const APPLICATION_ID = 0x41726269;

/** A file's `user_version` is the number of these that it has had. A released one never changes. */
export const MIGRATIONS = [format1, format2];

/** Columns whose Markdown counts as text of the row's `entry_id`, for search and backlinks. */
export const TEXT_COLUMNS = [
  { table: 'pins', column: 'label' },
  { table: 'pins', column: 'note' },
  { table: 'plot_lines', column: 'text' },
  { table: 'plot_lines', column: 'notes' },
  { table: 'game_sessions', column: 'recap' },
  { table: 'roll_rows', column: 'text' },
  { table: 'relations', column: 'note' },
  { table: 'events', column: 'notes' },
  { table: 'quick_notes', column: 'text' },
];
