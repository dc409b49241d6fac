import { mapValues, once } from 'es-toolkit';
import type { Store } from '#electron/core/file/store.ts';
import { importedOf, writeRecord } from './arrivals.ts';
import type { Digests } from './batch.ts';
import { digestsOf, storedWhole } from './parts.ts';
import { shapesOf } from './shapes.ts';

const RECORDS = `
  SELECT import_digests AS record, NULL AS mergedAs FROM entries WHERE id = @id AND import_digests NOT NULL
  UNION ALL SELECT import_digests, source FROM import_merges WHERE entry_id = @id`;

/**
 * Gives a function that runs a change to an entry's rows which the user did not make, such as resolving a
 * link. The parts that were as an import left them still count as that, so the source can update them.
 */
export function keepingUnedited(store: Store): (id: number, change: () => boolean) => boolean {
  const shapes = once(() => shapesOf(store));
  const digests = (id: number): Digests => digestsOf([], storedWhole(store, shapes(), id));
  return (id, change) => {
    const records = store.rows<{ record: string; mergedAs: string | null }>(RECORDS, { id });
    if (records.length === 0) return change();
    const before = digests(id);
    if (!change()) return false;
    const after = digests(id);
    for (const { record, mergedAs } of records) {
      const imported = importedOf(record);
      const parts = mapValues(imported?.parts ?? {}, (digest, part) =>
        digest === before[part] ? (after[part] ?? digest) : digest,
      );
      writeRecord(store, id, { ...imported, parts }, mergedAs ?? undefined);
    }
    return true;
  };
}
