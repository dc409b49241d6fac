import { uniq } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import type { SearchHit } from '#shared/features/search/commands.ts';
import { type Kind, KIND_IDS, KINDS } from '#shared/model/kinds.ts';
import { nameKey } from '#shared/text/fold.ts';
import { folderPath } from '#electron/core/entries/folders.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { Handlers } from '#electron/core/handler.ts';
import { headingTerm } from '#electron/core/indexes/words.ts';
import { IS_MEMBER } from '#electron/core/indexes/idSet.ts';
import { LAST_CHARACTER, parseQuery, type SearchQuery } from './query.ts';
import { shownOf } from './snippets.ts';
import { TAGGED, taggedWith } from './tags.ts';
import { matchTerms, namesHolding, prefixTerm, typedOrLinked, wholeTerm } from './terms.ts';
import { withTypos } from './typos.ts';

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
    if (phrases.length === 0)
      yield fullText('search_text', 'heading', words.map(headingTerm).map(wholeTerm));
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

type HitRow = SearchHit & { folder_id: number | null };

const SELECT_HIT = `SELECT e.id, e.name, e.kind, e.folder_id, p.name AS "where"
  FROM entries e LEFT JOIN entries p ON p.id = e.place_id WHERE e.id = +?`;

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
    const hits = [...found]
      .slice(0, input.limit)
      .flatMap(([id, match]) =>
        store.rows<HitRow>(SELECT_HIT, id).map((row) => ({ ...row, match })),
      );
    const named = Map.groupBy(hits, ({ name }) => name);
    return hits.map(({ folder_id: folderId, ...hit }) => {
      const isAmbiguous = !hit.where && folderId && named.get(hit.name)?.length !== 1;
      return {
        ...hit,
        ...(isAmbiguous && { where: folderPath(store, folderId) }),
        ...(input.snippets && shownOf(store, hit, query)),
      };
    });
  },
};
