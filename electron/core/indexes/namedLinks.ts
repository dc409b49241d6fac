// `index_named_links` holds, for each entry, the names by which its links still go.
import { nameKey } from '#shared/text/fold.ts';
import { findRow } from '../entries/read.ts';
import { LISTED, type Store } from '../file/store.ts';

/** Those of the entries that have a link by a name which one entry alone bears, or a table. */
export function withResolvableLinks(store: Store, ids: number[]): number[] {
  return store.values(
    `SELECT DISTINCT source_id FROM index_named_links n WHERE source_id IN ${LISTED}
     AND ((SELECT count(*) FROM (SELECT 1 FROM search_keys WHERE key = n.key LIMIT 2)) = 1
       OR EXISTS (SELECT 1 FROM search_keys WHERE key = n.key AND kind = 'table'))`,
    JSON.stringify(ids),
  );
}

/**
 * The entries with a link whose meaning may have changed with the names of the given ones. It reads
 * their former names from the index, so call it before that is refreshed.
 */
export function linkingToRenamed(store: Store, renamed: number[]): number[] {
  if (renamed.length === 0 || !store.value('SELECT 1 FROM index_named_links LIMIT 1')) return [];
  const ids = JSON.stringify(renamed);
  const former = store.values<string>(
    `SELECT key FROM search_keys WHERE entry_id IN ${LISTED}`,
    ids,
  );
  const present = renamed
    .flatMap((id) => findRow(store, id) ?? [])
    .flatMap(({ name, aliases }) => [name, ...JSON.parse(aliases)].map(nameKey));
  const tables = store.values<string>(
    `SELECT name FROM entries WHERE id IN ${LISTED} AND +kind = 'table'`,
    ids,
  );
  const tableKeys = new Set(tables.map(nameKey));
  const changed = new Set(renamed);
  // A name that two others bear was ambiguous and still is, so one more guard does not wake every [[Guard]].
  const isAmbiguous = (key: string): boolean =>
    !tableKeys.has(key) &&
    store
      .values<number>('SELECT entry_id FROM search_keys WHERE key = ? LIMIT 3', key)
      .filter((id) => !changed.has(id)).length > 1;
  return store
    .values<string>(
      'SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM index_named_links WHERE index_named_links.key = value)',
      JSON.stringify([...new Set([...former, ...present])]),
    )
    .filter((key) => !isAmbiguous(key))
    .flatMap((key) =>
      store.values<number>('SELECT source_id FROM index_named_links WHERE key = ?', key),
    );
}

/** Selects the entries that link to `@id`: first by its id, and then only by a name that it alone bears. */
export const LINKING_HERE = [
  'SELECT source_id FROM index_links WHERE target_id = @id',
  `SELECT DISTINCT source_id FROM search_keys k CROSS JOIN index_named_links n USING (key)
  WHERE k.entry_id = @id AND source_id != @id
  AND NOT EXISTS (SELECT 1 FROM search_keys WHERE key = k.key AND entry_id != @id)
  AND NOT EXISTS (SELECT 1 FROM index_links WHERE target_id = @id AND source_id = n.source_id)`,
];
