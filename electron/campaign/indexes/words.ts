import { crc32 } from 'node:zlib';
import type { Kind } from '../../../shared/model/kinds.ts';
import { indexText, queryWords } from '../../../shared/text/fold.ts';
import { bodyOf, fieldsOf, findRow } from '../entries/read.ts';
import { LISTED, type Store } from '../file/store.ts';
import type { Context } from '../handler.ts';

interface Searchable {
  kind: Kind;
  /** The name, then the aliases. */
  names: string[];
  text: string;
  /** Lets `check` tell a stale index, whose words it cannot read back. */
  digest: number;
}

/** A name with no letters, such as "???", is its own key. */
export const nameKey = (name: string): string =>
  queryWords(name).join(' ') || name.trim().toWellFormed();

export function searchable(store: Store, id: number): Searchable | undefined {
  const row = findRow(store, id);
  if (row?.trashed_at !== null) return undefined;
  const names: string[] = [row.name, ...JSON.parse(row.aliases)];
  const fields = fieldsOf(store, id).map(({ value }) => value);
  const text = [...names, ...JSON.parse(row.tags), ...fields, bodyOf(store, id)].join('\n');
  return { kind: row.kind, names, text, digest: crc32(`${row.kind} ${names.length} ${text}`) };
}

export function refreshWords({ store, each }: Context, ids: number[]): void {
  if (ids.length === 0) return;
  // Removed all at once: FTS5 writes out a segment whenever a delete comes between its inserts.
  const stale = store.values<number>(
    `DELETE FROM search_digests WHERE entry_id IN ${LISTED} RETURNING entry_id`,
    JSON.stringify(ids),
  );
  if (stale.length > 0) {
    store.run(`DELETE FROM search_keys WHERE entry_id IN ${LISTED}`, JSON.stringify(stale));
    store.run(`DELETE FROM search_names WHERE rowid IN ${LISTED}`, JSON.stringify(stale));
    store.run(`DELETE FROM search_text WHERE rowid IN ${LISTED}`, JSON.stringify(stale));
  }
  each('Updating the search', ids, (id) => {
    const entry = searchable(store, id);
    if (!entry) return;
    const { kind, names, text, digest } = entry;
    for (const name of names)
      store.run('INSERT OR IGNORE INTO search_keys VALUES (?, ?, ?)', nameKey(name), id, kind);
    store.run(
      'INSERT INTO search_names (rowid, words, kind) VALUES (?, ?, ?)',
      BigInt(id),
      indexText(names.join('\n')),
      kind,
    );
    store.run(
      'INSERT INTO search_text (rowid, words, kind) VALUES (?, ?, ?)',
      BigInt(id),
      indexText(text),
      kind,
    );
    store.run('INSERT INTO search_digests VALUES (?, ?)', id, digest);
  });
}
