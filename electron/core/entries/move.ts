import type { Ref } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { type Store, LISTED } from '../file/store.ts';
import { assertFits } from './create.ts';
import type { EntryRow } from './read.ts';
import { membersOf } from './members.ts';
import { entriesTable } from '../tables.ts';

/** Puts an entry in a place, or nowhere. A group takes its members along, unless they have become another kind. */
export function moveEntry(store: Store, row: EntryRow, place: Ref | undefined): void {
  if (place) assertFits(row, place);
  const placeId = place?.id ?? null;
  store.update(entriesTable, row.id, { place_id: placeId });
  if (row.kind !== 'group') return;
  store.run(
    `UPDATE entries SET place_id = ? WHERE trashed_at IS NULL AND +kind IN ${LISTED} AND id IN ${LISTED}`,
    placeId,
    JSON.stringify(CHARACTERS),
    JSON.stringify(membersOf(store, [row.id])),
  );
}
