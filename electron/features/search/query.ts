import { KIND_IDS, KINDS } from '#shared/model/kinds.ts';
import { fold, nameKey, queryWords, sortKey } from '#shared/text/fold.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { sortValue } from '#electron/core/indexes/valueRows.ts';
import { type IdSet, selectIds } from '#electron/core/indexes/idSet.ts';

/** Sorts after every letter, so that it ends a range of keys with one prefix. */
export const LAST_CHARACTER = '\u{10FFFF}';

const FILTER = /(?<!\S)(kind|tag|realm):(?:["“]([^"”]*)["”]?|(\S*))/gi;
const PHRASE = /["“]([^"“”]*)["”]/g;

export interface SearchQuery {
  /** What is left when the filters are taken out. */
  text: string;
  words: string[];
  phrases: string[][];
  /** The entries that pass the filters, if there are any. */
  filtered?: IdSet;
}

/** The start of a query for the entries, in any list, whose value under a key meets a condition. */
export const HOLDERS =
  'SELECT entry_id FROM index_values WHERE key_id IN (SELECT id FROM index_keys WHERE key = ?) AND';

/** The query behind a filter such as `tag:spy`. A value may be cut short, as it is while being typed. */
function filterSql(store: Store, name: string, value: string): [string, unknown[]] {
  if (name === 'realm') {
    const key = nameKey(value);
    const realms = (bound: string): number[] =>
      store.values(
        "SELECT entry_id FROM search_keys WHERE key BETWEEN ? AND ? AND kind = 'realm'",
        key,
        bound,
      );
    const exact = realms(key);
    return [
      `${HOLDERS} value IN ${LISTED}`,
      ['realm', JSON.stringify(exact.length > 0 ? exact : realms(key + LAST_CHARACTER))],
    ];
  }
  const kindId = name === 'kind' ? KIND_IDS.find((id) => id === fold(value)) : undefined;
  const [key, typed] = [name === 'tag' ? 'tags' : 'kind', kindId ? KINDS[kindId].name : value];
  const whole = sortValue(typed);
  if (
    typeof whole === 'number' ||
    store.value(`${HOLDERS} value = ? LIMIT 1`, key, whole) !== undefined
  )
    return [`${HOLDERS} value = ?`, [key, whole]];

  const stem = fold(typed).replace(/\d+$/, '');
  const start = stem === fold(typed) ? whole : sortKey(stem).toWellFormed();
  const [sql, parameters] = [
    `${HOLDERS} value BETWEEN ? AND ?`,
    [key, start, start + LAST_CHARACTER],
  ];
  if (start === whole) return [sql, parameters];
  // The index orders a number by its length, so one that is cut short is compared as it was typed.
  return [
    `SELECT entry_id FROM index_summaries, json_each(summary, ?) held
     WHERE entry_id IN (${sql}) AND part = ? AND instr(fold(held.value), ?) = 1`,
    [`$.${key}`, ...parameters, key === 'tags' ? 'tags' : 'facts', fold(typed)],
  ];
}

export function parseQuery(store: Store, typed: string): SearchQuery {
  let filtered: IdSet | undefined;
  for (const [, name = '', quoted, bare] of typed.matchAll(FILTER)) {
    const value = (quoted ?? bare ?? '').trim();
    if (value)
      filtered = selectIds(store, ...filterSql(store, name.toLowerCase(), value), filtered);
  }
  const text = typed.replace(FILTER, ' ');
  const phrases = [...text.matchAll(PHRASE)]
    .map(([, phrase = '']) => queryWords(phrase))
    .filter((words) => words.length > 0);
  return { text, phrases, filtered, words: queryWords(text.replace(PHRASE, ' ')) };
}
