// The pieces of an FTS5 query.
import { uniq } from 'es-toolkit';
import type { Kind } from '#shared/model/kinds.ts';
import type { Store } from '#electron/core/file/store.ts';
import { linkTerm } from '#electron/core/indexes/words.ts';
import type { SearchQuery } from './query.ts';

/** Folded words hold only letters and digits, so quoting them is safe. */
export const wholeTerm = (word: string): string => `"${word}"`;
export const prefixTerm = (word: string): string => `"${word}"*`;

/** An FTS5 query for all of the terms, in entries of any of the kinds. */
export function matchTerms(terms: string[], kinds?: Kind[]): string {
  return `words: (${terms.join(' AND ')})${kinds ? ` AND kind: (${kinds.join(' OR ')})` : ''}`;
}

/** A link counts as the words of its target's name. This limits the targets tried for one word. */
export const MAX_LINKED_NAMES = 50;

/** Matches a term where it is typed, and where one of the entries is linked to. */
export const typedOrLinked = (term: string, ids: number[]): string =>
  `(${[term, ...ids.map(linkTerm).map(wholeTerm)].join(' OR ')})`;

/** Each word and phrase of a query, with the entries whose names hold it. Those that hold them all come first. */
export function namesHolding(store: Store, { words, phrases }: SearchQuery): [string, number[]][] {
  const terms = [...words.map(prefixTerm), ...phrases.map((phrase) => wholeTerm(phrase.join(' ')))];
  const holding = (some: string[]): number[] =>
    store.values('SELECT rowid FROM search_names(?) LIMIT ?', matchTerms(some), MAX_LINKED_NAMES);
  const holdingAll = holding(terms);
  return terms.map((term) => [term, uniq([...holdingAll, ...holding([term])])]);
}
