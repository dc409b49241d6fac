import { crc32 } from 'node:zlib';
import { memoize, uniq } from 'es-toolkit';
import type { Kind } from '#shared/model/kinds.ts';
import { indexText, nameKey, textToTokenize } from '#shared/text/fold.ts';
import { findLinks, linkedIds, namedLinks, typedWords } from '#shared/markdown/links.ts';
import { type EntryRow, findRow } from '../entries/read.ts';
import { LISTED, type Store } from '../file/store.ts';
import type { Tables } from '../file/table.ts';
import type { Context } from '../handler.ts';
import { sheetTexts } from './sheetText.ts';
import type { RevealedWords } from '../feature.ts';

interface Searchable {
  kind: Kind;
  /** The name, then the aliases. */
  names: string[];
  texts: string[];
  linksTo: number[];
  /** The keys of the names by which its links still go. */
  linksByName: string[];
  /** For a revealed entry: what players may search. */
  revealed?: RevealedWords;
  /** Lets `check` tell a stale index, whose words it cannot read back. */
  digest: number;
}

const selectTexts = memoize(
  ({ markdown }: Tables) =>
    markdown
      .map(({ table, column }) => `SELECT ${column} FROM ${table} WHERE entry_id = @id`)
      .join(' UNION ALL '),
  { cache: new WeakMap() as Map<Tables, string> },
);

const namesOf = ({ name, aliases }: EntryRow): string[] => [name, ...JSON.parse(aliases)];

/**
 * Everything that has been written about an entry: its notes, its fields and the like. Its sheets come
 * last and only on demand, because reading them loads their rule systems.
 */
export function* textsOf(store: Store, id: number): Generator<string> {
  yield* store.values<string>(selectTexts(store.tables), { id });
  yield* sheetTexts(store, id);
}

/** What the search and link indexes should hold of an entry. Undefined if it is gone or in the trash. */
export function searchable({ store, features }: Context, id: number): Searchable | undefined {
  const row = findRow(store, id);
  if (row?.trashed_at !== null) return undefined;
  const names = namesOf(row);
  const texts = [...textsOf(store, id)];
  // Sorted, because moving a row changes the order of the texts and reindexes nothing.
  const text = [...texts.toSorted(), ...names].join('\n');
  const revealed =
    row.visibility === 'players'
      ? features.find((feature) => feature.revealedWords)?.revealedWords?.(store, id)
      : undefined;
  // One by one, since a code fence that is left open ends with its own text.
  const links = texts.flatMap((one) => findLinks(one));
  return {
    kind: row.kind,
    names,
    texts,
    revealed,
    linksTo: linkedIds(links).filter((target) => target !== id),
    linksByName: uniq(
      texts.flatMap((one) => namedLinks(one)).map(({ name = '' }) => nameKey(name)),
    ),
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

function addWords(
  store: Store,
  id: number,
  { kind, names, texts, linksTo, linksByName, revealed, digest }: Searchable,
): void {
  const rowid = BigInt(id);
  store.run(
    'INSERT INTO search_text (rowid, words, kind) VALUES (?, ?, ?)',
    rowid,
    [
      textToTokenize([...texts.map(typedWords), ...names].join('\n')),
      ...linksTo.map(linkTerm),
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
export function refreshNames({ store, each }: Context, ids: number[]): void {
  if (ids.length === 0) return;
  const listed = JSON.stringify(ids);
  store.run(
    `DELETE FROM search_names WHERE rowid IN (SELECT entry_id FROM search_keys WHERE entry_id IN ${LISTED})`,
    listed,
  );
  store.run(`DELETE FROM search_keys WHERE entry_id IN ${LISTED}`, listed);
  const terms = new Set<string>();
  each('Updating the search', ids, (id) => {
    const row = findRow(store, id);
    if (row?.trashed_at !== null) return;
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
  const { store, each } = context;
  // Removed all at once: FTS5 writes out a segment whenever a delete comes between its inserts.
  const linksKept = new Map(remove(store, ids).map((id): [number, number[]] => [id, []]));
  const sources = new Map<number, number[]>();
  each('Updating the search', ids, (id) => {
    const entry = searchable(context, id);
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
