// An entry holds the key of the source that made it. The keys of whatever was merged into it later
// are rows of `import_merges`, so that each of its sources finds it again.
import type { Kind } from '#shared/model/kinds.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Imported } from './merge.ts';
import { entriesTable } from '#electron/core/tables.ts';
import { importMergesTable } from '../tables.ts';

/** An entry that an import knows by some key. */
export interface Arrival {
  id: number;
  kind: Kind;
  /** An `Imported`, as JSON. */
  record: string | null;
}

export const importedOf = (record: string | null | undefined): Imported | null =>
  JSON.parse(record ?? 'null');

/** What one source has brought, by key. Only the keys are in memory. */
export class Arrivals {
  readonly keys = new Set<string>();
  readonly #store: Store;
  readonly #prefix: string;

  constructor(store: Store, prefix: string) {
    this.#store = store;
    this.#prefix = prefix;
  }

  get(key: string): Arrival | undefined {
    if (!this.keys.has(key)) return undefined;
    return this.#store.row(
      `SELECT id, kind, import_digests AS record FROM entries WHERE source = @source
       UNION ALL
       SELECT id, kind, merged.import_digests
       FROM import_merges merged JOIN entries ON id = entry_id WHERE merged.source = @source
       ORDER BY id LIMIT 1`,
      { source: this.#prefix + key },
    );
  }
}

/** The keys of all that sources of a format have brought, each with its source's prefix. */
export function arrivedKeys(store: Store, format: string): string[] {
  return store.values(
    `SELECT source FROM entries WHERE source > @from AND source < @to
     UNION ALL SELECT source FROM import_merges WHERE source > @from AND source < @to`,
    { from: `${format}:`, to: `${format};` },
  );
}

/** What the last import of a key wrote to an entry. `mergedAs` is the key, if it is not the entry's own. */
export function readRecord(store: Store, id: number, mergedAs?: string | null): Imported | null {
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

export function writeRecord(
  store: Store,
  id: number,
  record: Imported,
  mergedAs?: string | null,
): void {
  const json = JSON.stringify(record);
  if (!mergedAs) return store.update(entriesTable, id, { import_digests: json });
  store.upsert(importMergesTable, { entry_id: id, source: mergedAs, import_digests: json });
}
