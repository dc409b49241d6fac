import type { Output, Parsed } from '#shared/contract/index.ts';
import { requireRef } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';

/** A place in the trash stays in the tree while it leads to one that is not. */
const INSIDE = `entries e WHERE e.place_id = @id AND +e.kind = 'place'
  AND (e.trashed_at IS NULL OR EXISTS (
    WITH RECURSIVE held (id, trashed_at) AS (
      SELECT e.id, e.trashed_at
      UNION SELECT p.id, p.trashed_at FROM held JOIN entries p ON p.place_id = held.id
      WHERE +p.kind = 'place'
    )
    SELECT 1 FROM held WHERE trashed_at IS NULL
  ))`;

export function placesInside(store: Store, query: Parsed<'place.inside'>): Output<'place.inside'> {
  requireRef(store, query.id);
  const ids = store.values<number>(
    `SELECT e.id FROM ${INSIDE} ORDER BY sort_key(e.name), e.id LIMIT @limit OFFSET @offset`,
    query,
  );
  return {
    total: store.count(INSIDE, query),
    places: ids.map((id) => ({ ...requireRef(store, id), places: store.count(INSIDE, { id }) })),
  };
}
