// An entry holds the key of the source that made it. The keys of whatever was merged into it later
// are rows of `import_merges`, so that each of its sources finds it again.
import type { Kind } from '#shared/model/kinds.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Imported } from './merge.ts';
import { entriesTable } from '#electron/core/tables.ts';
import { importMergesTable } from '../tables.ts';

/** An entry, under the key by which an import knows it. */
export interface Arrival {
  id: number;
  kind: Kind;
  source: string;
  /** An `Imported`, as JSON. */
  record: string | null;
}

export const importedOf = (record: string | null | undefined): Imported | null =>
  JSON.parse(record ?? 'null');

export function arrivals(store: Store, format: string): Arrival[] {
  return store.rows(
    `SELECT id, kind, source, import_digests AS record FROM entries
     WHERE source > @from AND source < @to
     UNION ALL
     SELECT id, kind, merged.source, merged.import_digests
     FROM import_merges merged JOIN entries ON id = entry_id
     WHERE merged.source > @from AND merged.source < @to
     ORDER BY id DESC`,
    { from: `${format}:`, to: `${format};` },
  );
}

/** What the last import of a key wrote to an entry. `mergedAs` is the key, if it is not the entry's own. */
export function readRecord(store: Store, id: number, mergedAs?: string): Imported | null {
  return importedOf(
    mergedAs
      ? store.value(
          'SELECT import_digests FROM import_merges WHERE entry_id = ? AND source = ?',
          id,
          mergedAs,
        )
      : store.value('SELECT import_digests FROM entries WHERE id = ?', id),
  );
}

export function writeRecord(store: Store, id: number, record: Imported, mergedAs?: string): void {
  const json = JSON.stringify(record);
  if (!mergedAs) return store.update(entriesTable, id, { import_digests: json });
  store.upsert(importMergesTable, { entry_id: id, source: mergedAs, import_digests: json });
}
