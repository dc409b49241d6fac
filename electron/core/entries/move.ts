import type { Ref } from '#shared/model/entry.ts';
import type { Store } from '../file/store.ts';
import { assertFits } from './create.ts';
import type { EntryRow } from './read.ts';

/** A group takes its members along. */
export function moveEntry(store: Store, row: EntryRow, place: Ref | undefined): void {
  if (place) assertFits(row, place);
  const placeId = place?.id ?? null;
  store.update('entries', row.id, { place_id: placeId });
  if (row.kind !== 'group') return;
  store.run(
    `UPDATE entries SET place_id = ? WHERE trashed_at IS NULL
     AND id IN (SELECT entry_id FROM relations WHERE other_id = ? AND type = 'member')`,
    placeId,
    row.id,
  );
}
