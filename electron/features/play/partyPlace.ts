import type { Store } from '#electron/core/file/store.ts';

/** Where most player characters are. */
export function partyPlace(store: Store): number | undefined {
  return store.value(
    `SELECT p.id FROM entries e CROSS JOIN entries p ON p.id = e.place_id
     WHERE e.kind = 'pc' AND e.trashed_at IS NULL AND p.trashed_at IS NULL
     GROUP BY p.id ORDER BY count(*) DESC, p.id LIMIT 1`,
  );
}
