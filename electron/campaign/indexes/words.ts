import { crc32 } from 'node:zlib';
import { uniq } from 'es-toolkit';
import type { Kind } from '../../../shared/model/kinds.ts';
import { indexText, nameKey } from '../../../shared/text/fold.ts';
import { findLinks, linkedIds, typedWords } from '../../../shared/text/links.ts';
import { bodyOf, fieldsOf, findRow } from '../entries/read.ts';
import { TEXT_COLUMNS } from '../file/schema.ts';
import { LISTED, type Store } from '../file/store.ts';
import type { Context } from '../handler.ts';
import { knownWords } from '../players/known.ts';
import { sheetTexts } from '../systems/text.ts';

interface Searchable {
  kind: Kind;
  /** The name, then the aliases. */
  names: string[];
  text: string;
  linksTo: number[];
  /** For a revealed entry: what players may search. */
  known?: string;
  /** Lets `check` tell a stale index, whose words it cannot read back. */
  digest: number;
}

export const SOURCES = [
  { table: 'bodies', column: 'text' },
  { table: 'fields', column: 'value' },
  ...TEXT_COLUMNS,
];
const ALL_TEXT = SOURCES.map(
  ({ table, column }) => `SELECT ${column} FROM ${table} WHERE entry_id = @id`,
).join(' UNION ALL ');

export const TEXT_TABLES = uniq(SOURCES.map(({ table }) => table));

/** Everything that has been written about an entry: its notes, its fields, its sheets and the like. */
export function textOf(store: Store, id: number): string {
  return [...store.values<string | null>(ALL_TEXT, { id }), ...sheetTexts(store, id)].join('\n');
}

export function searchable(store: Store, id: number): Searchable | undefined {
  const row = findRow(store, id);
  if (row?.trashed_at !== null) return undefined;
  const names: string[] = [row.name, ...JSON.parse(row.aliases)];
  const text = [textOf(store, id), ...names, ...JSON.parse(row.tags)].join('\n');
  const known =
    row.visibility === 'players' ? knownWords(bodyOf(store, id), fieldsOf(store, id)) : undefined;
  return {
    kind: row.kind,
    names,
    text,
    known,
    linksTo: linkedIds(findLinks(text)).filter((target) => target !== id),
    digest: crc32(`${row.kind} ${names.length} ${text} ${known}`),
  };
}

function remove(store: Store, ids: number[]): void {
  const stale = store.values<number>(
    `DELETE FROM search_digests WHERE entry_id IN ${LISTED} RETURNING entry_id`,
    JSON.stringify(ids),
  );
  if (stale.length === 0) return;
  const owners = {
    search_keys: 'entry_id',
    index_links: 'source_id',
    search_names: 'rowid',
    search_text: 'rowid',
    search_known: 'rowid',
  };
  for (const [table, owner] of Object.entries(owners)) {
    store.run(`DELETE FROM ${table} WHERE ${owner} IN ${LISTED}`, JSON.stringify(stale));
  }
}

function add(
  store: Store,
  id: number,
  { kind, names, text, known, linksTo, digest }: Searchable,
): void {
  const rowid = BigInt(id);
  const nameWords = indexText(names.join('\n'));
  for (const name of names)
    store.run('INSERT OR IGNORE INTO search_keys VALUES (?, ?, ?)', nameKey(name), id, kind);
  for (const word of nameWords.split(' '))
    store.run('INSERT OR IGNORE INTO search_terms VALUES (?)', word);
  for (const target of linksTo) store.run('INSERT INTO index_links VALUES (?, ?)', target, id);
  store.run(
    'INSERT INTO search_names (rowid, words, kind) VALUES (?, ?, ?)',
    rowid,
    nameWords,
    kind,
  );
  store.run(
    'INSERT INTO search_text (rowid, words, kind) VALUES (?, ?, ?)',
    rowid,
    indexText(typedWords(text)),
    kind,
  );
  if (known !== undefined) {
    store.run(
      'INSERT INTO search_known (rowid, name, words) VALUES (?, ?, ?)',
      rowid,
      indexText(names[0] ?? ''),
      indexText(known),
    );
  }
  store.run('INSERT INTO search_digests VALUES (?, ?)', id, digest);
}

export function refreshWords({ store, each }: Context, ids: number[]): void {
  if (ids.length === 0) return;
  // Removed all at once: FTS5 writes out a segment whenever a delete comes between its inserts.
  remove(store, ids);
  each('Updating the search', ids, (id) => {
    const entry = searchable(store, id);
    if (entry) add(store, id, entry);
  });
}
