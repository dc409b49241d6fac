import { crc32 } from 'node:zlib';
import { uniq } from 'es-toolkit';
import type { Kind } from '#shared/model/kinds.ts';
import { indexText, nameKey, queryWords, textToTokenize } from '#shared/text/fold.ts';
import { findLinks, isNamed, linkedIds, typedWords } from '#shared/markdown/links.ts';
import { headingLines } from '#shared/markdown/parts.ts';
import type { EntryRow } from '../entries/read.ts';
import { LISTED, type Store } from '../file/store.ts';
import type { Context } from '../handler.ts';
import { sheetTexts } from './sheetText.ts';
import { eachEntry, IN_RANGE, type StoredEntry } from './storedEntry.ts';
import type { RevealedWords } from '../feature.ts';

interface Searchable {
  kind: Kind;
  /** The name, then the aliases. */
  names: string[];
  /** Its texts without their markup, if they were asked for. */
  words: string[];
  /** The lines of its headings, likewise. */
  headings: string[];
  linksTo: number[];
  /** The keys of the names by which its links still go. */
  linksByName: string[];
  /** For a revealed entry: what players may search. */
  revealed?: RevealedWords;
  /** Lets `check` tell a stale index, whose words it cannot read back. */
  digest: number;
}

const namesOf = ({ name, aliases }: EntryRow): string[] => [name, ...JSON.parse(aliases)];

/**
 * Everything that has been written about an entry: its notes, its fields and the like. Its sheets come
 * last and only on demand, because reading them loads their rule systems.
 */
export function* textsOf(entry: StoredEntry): Generator<string> {
  yield* entry.texts;
  yield* sheetTexts(entry);
}

/** What the search and link indexes should hold of an entry. Undefined if it is gone or in the trash. */
function searchable(
  { store, features }: Context,
  entry: StoredEntry,
  wordsOf?: (text: string) => string,
): Searchable | undefined {
  const { id, row } = entry;
  if (!row) return undefined;
  const names = namesOf(row);
  const texts = [...entry.texts, ...sheetTexts(entry)];
  // Sorted, because moving a row changes the order of the texts and reindexes nothing.
  const text = [...texts.toSorted(), ...names].join('\n');
  const revealed =
    row.visibility === 'players'
      ? features.find((feature) => feature.revealedWords)?.revealedWords?.(store, id)
      : undefined;
  // One by one, since a code fence that is left open ends with its own text. Each is parsed once.
  const read = texts.map((one) => ({
    links: findLinks(one),
    words: wordsOf?.(one) ?? '',
  }));
  const links = read.flatMap((one) => one.links);
  return {
    kind: row.kind,
    names,
    words: read.map(({ words }) => words),
    headings: wordsOf ? texts.flatMap(headingLines) : [],
    revealed,
    linksTo: linkedIds(links).filter((target) => target !== id),
    linksByName: uniq(links.filter(isNamed).map(({ name = '' }) => nameKey(name))),
    digest: crc32(`${row.kind} ${names.length} ${text} ${JSON.stringify(revealed)}`),
  };
}

/** Gives those that were indexed. Their links stay, since an edit seldom changes any. */
function remove(store: Store, ids: number[]): number[] {
  const stale = store.values<number>(
    `DELETE FROM search_digests WHERE entry_id IN ${LISTED} RETURNING entry_id`,
    JSON.stringify(ids),
  );
  if (stale.length === 0) return stale;
  const owners = {
    index_named_links: 'source_id',
    search_text: 'rowid',
    search_known: 'rowid',
  };
  for (const [table, owner] of Object.entries(owners)) {
    store.run(`DELETE FROM ${table} WHERE ${owner} IN ${LISTED}`, JSON.stringify(stale));
  }
  return stale;
}

/** Stands for a link in the search index, so that a rename rewrites nothing. No typed word looks like it. */
export const linkTerm = (id: number): string => `→${id}`;

/** The same for a word in a heading. */
export const headingTerm = (word: string): string => `§${word}`;

function addWords(
  store: Store,
  id: number,
  { kind, names, words, headings, linksTo, linksByName, revealed, digest }: Searchable,
): void {
  const rowid = BigInt(id);
  store.run(
    'INSERT INTO search_text (rowid, words, kind) VALUES (?, ?, ?)',
    rowid,
    [
      textToTokenize([...words, ...names].join('\n')),
      ...linksTo.map(linkTerm),
      ...queryWords(headings.join(' ')).map(headingTerm),
    ].join(' '),
    kind,
  );
  if (revealed !== undefined) {
    store.run(
      'INSERT INTO search_known (rowid, name, words) VALUES (?, ?, ?)',
      rowid,
      indexText(names[0] ?? ''),
      [indexText(revealed.words), ...revealed.linksTo.map(linkTerm)].join(' '),
    );
  }
  for (const key of linksByName) store.run('INSERT INTO index_named_links VALUES (?, ?)', key, id);
  store.run('INSERT INTO search_digests VALUES (?, ?)', id, digest);
}

/** Replaces what the indexes of names hold of these entries. */
export function refreshNames(context: Context, ids: number[]): void {
  if (ids.length === 0) return;
  const { store } = context;
  const listed = JSON.stringify(ids);
  store.run(
    `DELETE FROM search_names WHERE rowid IN (SELECT entry_id FROM search_keys WHERE entry_id IN ${LISTED})`,
    listed,
  );
  store.run(`DELETE FROM search_keys WHERE entry_id IN ${LISTED}`, listed);
  const terms = new Set<string>();
  eachEntry(context, 'Updating the search', ids, ({ id, row }) => {
    if (!row) return;
    const names = namesOf(row);
    for (const name of names)
      store.run('INSERT OR IGNORE INTO search_keys VALUES (?, ?, ?)', nameKey(name), id, row.kind);
    const words = indexText(names.join('\n'));
    store.run(
      'INSERT INTO search_names (rowid, words, kind) VALUES (?, ?, ?)',
      BigInt(id),
      words,
      row.kind,
    );
    for (const term of words.split(' ')) terms.add(term);
  });
  store.run(
    'INSERT OR IGNORE INTO search_terms SELECT value FROM json_each(?)',
    JSON.stringify([...terms].sort()),
  );
}

/** Replaces what the search and link indexes hold of these entries. */
export function refreshWords(context: Context, ids: number[]): void {
  if (ids.length === 0) return;
  const { store } = context;
  // Removed all at once: FTS5 writes out a segment whenever a delete comes between its inserts.
  const linksKept = new Map(remove(store, ids).map((id): [number, number[]] => [id, []]));
  const sources = new Map<number, number[]>();
  eachEntry(context, 'Updating the search', ids, (stored) => {
    const { id } = stored;
    const entry = searchable(context, stored, typedWords);
    if (!entry) return;
    addWords(store, id, entry);
    if (linksKept.has(id)) linksKept.set(id, entry.linksTo);
    for (const target of entry.linksTo) {
      if (!sources.get(target)?.push(id)) sources.set(target, [id]);
    }
  });
  for (const [id, targets] of linksKept)
    store.run(
      `DELETE FROM index_links WHERE source_id = +? AND +target_id NOT IN ${LISTED}`,
      id,
      JSON.stringify(targets),
    );
  // In the order of their keys, new rows fill their pages instead of splitting them.
  for (const [target, from] of [...sources].sort(([a], [b]) => a - b))
    store.run(
      'INSERT OR IGNORE INTO index_links SELECT ?, value FROM json_each(?)',
      target,
      JSON.stringify(from),
    );
}

const STORED = {
  linksTo: `SELECT source_id AS entry_id, target_id AS value FROM index_links WHERE source_id ${IN_RANGE}`,
  linksByName: `SELECT source_id AS entry_id, key AS value FROM index_named_links WHERE source_id ${IN_RANGE}`,
  keys: `SELECT entry_id, key AS value FROM search_keys WHERE entry_id ${IN_RANGE}`,
  digest: `SELECT entry_id, digest AS value FROM search_digests WHERE entry_id ${IN_RANGE}`,
};

function holds(entry: StoredEntry, sql: string, expected: unknown[]): boolean {
  const [stored, values] = [entry.select<{ value: unknown }>(sql), new Set(expected)];
  return stored.length === values.size && stored.every(({ value }) => values.has(value));
}

export function wordsAreSound(context: Context, ids: number[]): boolean {
  const { store } = context;
  let [sound, keys] = [true, 0];
  const revealed: number[] = [];
  eachEntry(context, 'Checking the search', ids, (entry) => {
    const expected = searchable(context, entry) as Searchable;
    const names = uniq(expected.names.map(nameKey));
    keys += names.length;
    if (expected.revealed !== undefined) revealed.push(entry.id);
    sound &&=
      holds(entry, STORED.linksTo, expected.linksTo) &&
      holds(entry, STORED.linksByName, expected.linksByName) &&
      holds(entry, STORED.keys, names) &&
      holds(entry, STORED.digest, [expected.digest]);
  });
  const hasRows = (table: string, expected: number[]): boolean =>
    store.value(`SELECT json_group_array(rowid ORDER BY rowid) FROM ${table}`) ===
    JSON.stringify(expected);
  return (
    sound &&
    keys === store.count('search_keys') &&
    ['search_names', 'search_text', 'search_digests'].every((table) => hasRows(table, ids)) &&
    hasRows('search_known', revealed)
  );
}
