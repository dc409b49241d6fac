import { crc32 } from 'node:zlib';
import { uniq } from 'es-toolkit';
import type { Kind } from '#shared/model/kinds.ts';
import { indexText, nameKey, textToTokenize } from '#shared/text/fold.ts';
import { findLinks, linkedIds, namedLinks, typedWords } from '#shared/markdown/links.ts';
import { findRow } from '../entries/read.ts';
import { LISTED, type Store } from '../file/store.ts';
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

/** Everything that has been written about an entry: its notes, its fields, its sheets and the like. */
export function textsOf(store: Store, id: number): string[] {
  const selects = store.tables.markdown.map(
    ({ table, column }) => `SELECT ${column} FROM ${table} WHERE entry_id = @id`,
  );
  return [...store.values<string>(selects.join(' UNION ALL '), { id }), ...sheetTexts(store, id)];
}

/** What the search and link indexes should hold of an entry. Undefined if it is gone or in the trash. */
export function searchable({ store, features }: Context, id: number): Searchable | undefined {
  const row = findRow(store, id);
  if (row?.trashed_at !== null) return undefined;
  const names: string[] = [row.name, ...JSON.parse(row.aliases)];
  const texts = textsOf(store, id);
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

function remove(store: Store, ids: number[]): void {
  const stale = store.values<number>(
    `DELETE FROM search_digests WHERE entry_id IN ${LISTED} RETURNING entry_id`,
    JSON.stringify(ids),
  );
  if (stale.length === 0) return;
  const owners = {
    search_keys: 'entry_id',
    index_links: 'source_id',
    index_named_links: 'source_id',
    search_names: 'rowid',
    search_text: 'rowid',
    search_known: 'rowid',
  };
  for (const [table, owner] of Object.entries(owners)) {
    store.run(`DELETE FROM ${table} WHERE ${owner} IN ${LISTED}`, JSON.stringify(stale));
  }
}

/** Stands for a link in the search index, so that a rename rewrites nothing. No typed word looks like it. */
export const linkTerm = (id: number): string => `→${id}`;

function addWords(
  store: Store,
  id: number,
  { kind, names, texts, linksTo, linksByName, revealed, digest }: Searchable,
): string[] {
  const rowid = BigInt(id);
  const nameWords = indexText(names.join('\n'));
  for (const name of names)
    store.run('INSERT OR IGNORE INTO search_keys VALUES (?, ?, ?)', nameKey(name), id, kind);
  store.run(
    'INSERT INTO search_names (rowid, words, kind) VALUES (?, ?, ?)',
    rowid,
    nameWords,
    kind,
  );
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
  return nameWords.split(' ');
}

/** Replaces what the search and link indexes hold of these entries. */
export function refreshWords(context: Context, ids: number[]): void {
  if (ids.length === 0) return;
  const { store, each } = context;
  // Removed all at once: FTS5 writes out a segment whenever a delete comes between its inserts.
  remove(store, ids);
  const terms = new Set<string>();
  const sources = new Map<number, number[]>();
  each('Updating the search', ids, (id) => {
    const entry = searchable(context, id);
    if (!entry) return;
    for (const term of addWords(store, id, entry)) terms.add(term);
    for (const target of entry.linksTo) {
      if (!sources.get(target)?.push(id)) sources.set(target, [id]);
    }
  });
  // In the order of their keys, new rows fill their pages instead of splitting them.
  store.run(
    'INSERT OR IGNORE INTO search_terms SELECT value FROM json_each(?)',
    JSON.stringify([...terms].sort()),
  );
  for (const [target, from] of [...sources].sort(([a], [b]) => a - b))
    store.run(
      'INSERT INTO index_links SELECT ?, value FROM json_each(?)',
      target,
      JSON.stringify(from),
    );
}
