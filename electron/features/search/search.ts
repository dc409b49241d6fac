import { memoize, partition, uniq } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import type { SearchHit } from '#shared/features/search/commands.ts';
import { type Kind, KIND_IDS, KINDS } from '#shared/model/kinds.ts';
import { excerptAround, findWords } from '#shared/text/excerpt.ts';
import { nameKey } from '#shared/text/fold.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { Handlers } from '#electron/core/handler.ts';
import { linkTerm, textsOf } from '#electron/core/indexes/words.ts';
import { asRead } from '#electron/core/entries/linkNames.ts';
import { IS_MEMBER } from '#electron/core/indexes/idSet.ts';
import { excerptOfLink } from '#electron/features/writing/index.ts';
import { LAST_CHARACTER, parseQuery, type SearchQuery } from './query.ts';
import { TAGGED, taggedWith } from './tags.ts';
import { withTypos } from './typos.ts';

/** Terms of an FTS5 query. Folded words hold only letters and digits, so quoting them is safe. */
const wholeTerm = (word: string): string => `"${word}"`;
export const prefixTerm = (word: string): string => `"${word}"*`;

/** An FTS5 query for all of the terms, in entries of any of the kinds. */
export function matchTerms(terms: string[], kinds?: Kind[]): string {
  return `words: (${terms.join(' AND ')})${kinds ? ` AND kind: (${kinds.join(' OR ')})` : ''}`;
}

/** One way of matching. Each is tried in turn until the page is full. */
interface Tier {
  match: SearchHit['match'];
  /** Selects a column `entry_id`. */
  sql: string;
  parameters: unknown[];
}

function byKind(kinds: Kind[]): Tier[] {
  return uniq(kinds.map((kind) => KINDS[kind].list)).map((list) => ({
    match: 'name',
    sql: `SELECT v.entry_id FROM index_values v CROSS JOIN entries e ON e.id = v.entry_id
          WHERE v.key_id = (SELECT id FROM index_keys WHERE list = ? AND key = 'name') AND e.kind IN ${LISTED}`,
    parameters: [list, JSON.stringify(kinds)],
  }));
}

/** A link counts as the words of its target's name. This limits the targets tried for one word. */
export const MAX_LINKED_NAMES = 50;

/** Matches a term where it is typed, and where one of the entries is linked to. */
export const typedOrLinked = (term: string, ids: number[]): string =>
  `(${[term, ...ids.map(linkTerm).map(wholeTerm)].join(' OR ')})`;

/** Each word and phrase of a query, with the entries whose names hold it. Those that hold them all come first. */
function namesHolding(store: Store, { words, phrases }: SearchQuery): [string, number[]][] {
  const terms = [...words.map(prefixTerm), ...phrases.map((phrase) => wholeTerm(phrase.join(' ')))];
  const holding = (some: string[]): number[] =>
    store.values('SELECT rowid FROM search_names(?) LIMIT ?', matchTerms(some), MAX_LINKED_NAMES);
  const holdingAll = holding(terms);
  return terms.map((term) => [term, uniq([...holdingAll, ...holding([term])])]);
}

function inTags(tagged: string[], kinds: readonly Kind[] = KIND_IDS): Tier {
  return {
    match: 'text',
    sql: `${TAGGED} AND (SELECT kind FROM entries WHERE id = entry_id) IN ${LISTED}`,
    parameters: [...tagged, JSON.stringify(kinds)],
  };
}

/** The entries that have some of the words and phrases in their tags, and the others in their text. */
function byTags(store: Store, query: SearchQuery, terms: string[], kinds?: Kind[]): Tier[] {
  const sought = [...query.words, ...query.phrases.map((phrase) => `${phrase.join(' ')} `)];
  const tagged = sought.map((words) => taggedWith(store, words));
  const found = tagged.filter((parameters) => parameters !== undefined);
  const inText = 'entry_id IN (SELECT rowid FROM search_text(?))';
  const inEach = terms.length > 1 ? terms.map((term, at) => ({ term, tags: tagged[at] })) : [];
  const conditions = inEach.map(({ tags }) =>
    tags ? `AND (+entry_id IN (${TAGGED}) OR +${inText})` : `AND +${inText}`,
  );
  const more = inEach.flatMap(({ term, tags = [] }) => [...tags, matchTerms([term])]);
  return found
    .map((tags) => inTags(tags, kinds))
    .map(({ match, sql, parameters }) => ({
      match,
      sql: [sql, ...conditions].join(' '),
      parameters: [...parameters, ...more],
    }));
}

/** Best first. Ranking every match would cost more as the campaign grows; filling a page does not. */
function* tiers(
  store: Store,
  query: SearchQuery,
  { kinds, namesOnly }: Parsed<'search'>,
): Generator<Tier> {
  const { words, phrases, filtered } = query;
  const key = nameKey(query.text);
  if (key === '' && !filtered) return yield* byKind(kinds ?? []);
  // In key order, an exact name comes before the names that it begins.
  yield {
    match: 'name',
    sql: `SELECT entry_id FROM search_keys WHERE key BETWEEN ? AND ? AND kind IN ${LISTED}`,
    parameters: [
      key,
      phrases.length > 0 ? key : key + LAST_CHARACTER,
      JSON.stringify(kinds ?? KIND_IDS),
    ],
  };
  if (words.length + phrases.length === 0) return;

  const quoted = phrases.map((phrase) => wholeTerm(phrase.join(' ')));
  const fullText = (table: string, match: Tier['match'], terms: string[]): Tier => ({
    match,
    sql: `SELECT rowid AS entry_id FROM ${table}(?)`,
    parameters: [matchTerms(terms, kinds)],
  });
  for (const term of [wholeTerm, prefixTerm])
    yield fullText('search_names', 'name', [...words.map(term), ...quoted]);
  if (!namesOnly) {
    // A word in a tag says more than one somewhere in a text.
    const tag = taggedWith(store, `${key} `);
    if (tag) yield inTags(tag, kinds);
    yield fullText('search_text', 'text', [...words.map(wholeTerm), ...quoted]);
    const terms = namesHolding(store, query).map(([term, ids]) => typedOrLinked(term, ids));
    yield* byTags(store, query, terms, kinds);
    yield fullText('search_text', 'text', [...words.map(prefixTerm), ...quoted]);
    yield fullText('search_text', 'text', terms);
  }
  const spellings = words.map((word) => withTypos(store, word));
  if (spellings.some(({ length }) => length > 1)) {
    const terms = spellings.map(
      ([word = '', ...typos]) => `(${[prefixTerm(word), ...typos.map(wholeTerm)].join(' OR ')})`,
    );
    yield fullText('search_names', 'slip', [...terms, ...quoted]);
  }
}

function snippet(store: Store, id: number, query: SearchQuery): SearchHit['snippet'] {
  const { words, phrases } = query;
  // Without the list that it belongs to, an indented block would be read as code.
  const read = memoize((block: string) => asRead(store, block.trimStart()));
  const sought = [...phrases, ...(words.length > 1 ? [words] : []), ...words.map((word) => [word])];
  for (const phrase of sought) {
    for (const text of textsOf(store, id)) {
      // Parsing is the slow part, so it starts where the first word is typed as it is sought.
      const likely = (block: string): boolean => block.toLowerCase().includes(phrase[0] ?? '');
      for (const block of partition(text.split('\n\n'), likely).flat())
        for (const span of findWords(read(block), phrase, true))
          return excerptAround(read(block), span);
    }
  }
  // The name is behind a label.
  const named = new Set(namesHolding(store, query).flatMap(([, ids]) => ids));
  return excerptOfLink(store, id, ({ id: target, name = '' }) =>
    target
      ? named.has(target)
      : sought.some((phrase) => !findWords(name, phrase, true).next().done),
  );
}

export const searchHandlers: Handlers<'search'> = {
  search({ store }, input) {
    const query = parseQuery(store, input.text);
    const [filter, mask] = query.filtered ? [IS_MEMBER, [query.filtered.bytes]] : ['TRUE', []];
    const found = new Map<number, SearchHit['match']>();
    for (const { match, sql, parameters } of tiers(store, query, input)) {
      const ids = store.values<number>(
        `SELECT DISTINCT entry_id FROM (${sql}) WHERE ${filter} LIMIT ?`,
        ...parameters,
        ...mask,
        input.limit + found.size,
      );
      for (const id of ids) if (!found.has(id)) found.set(id, match);
      if (found.size >= input.limit) break;
    }
    return [...found].slice(0, input.limit).flatMap(([id, match]) =>
      store
        .rows<SearchHit>(
          'SELECT e.id, e.name, e.kind, p.name AS "where" FROM entries e LEFT JOIN entries p ON p.id = e.place_id WHERE e.id = +?',
          id,
        )
        .map((hit) => ({
          ...hit,
          match,
          snippet: input.snippets && match === 'text' ? snippet(store, id, query) : undefined,
        })),
    );
  },
};
