import type { EntryRow } from '../entries/read.ts';

/** A change to one of these columns of an entry works out its facts again. */
export const FACT_COLUMNS = [
  'kind',
  'name',
  'details',
  'visibility',
  'place_id',
  'origin_id',
  'folder_id',
  'trashed_at',
] as const;

/** All that facts may read of an entry's own row, so a column that they need cannot be left off the list. */
export type FactRow = Pick<EntryRow, 'id' | (typeof FACT_COLUMNS)[number]>;
