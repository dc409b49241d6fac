import type { Parsed } from '../../../shared/contract/index.ts';
import type { SearchHit } from '../../../shared/contract/tables.ts';
import { type Kind, KIND_IDS, KINDS } from '../../../shared/model/kinds.ts';
import { queryWords } from '../../../shared/text/fold.ts';
import { uniq } from 'es-toolkit';
import { LISTED, type Store } from '../file/store.ts';
import type { Handlers } from '../handler.ts';
import { nameKey } from '../indexes/words.ts';

/** Sorts after every letter, so that it ends a range of keys with one prefix. */
const LAST_CHARACTER = '\u{10FFFF}';

/** An FTS5 query. Folded words hold only letters and digits, so quoting them is safe. */
export function matchWords(words: string[], mode: 'whole' | 'prefix', kinds?: Kind[]): string {
  const terms = words.map((word) => `"${word}"${mode === 'prefix' ? '*' : ''}`).join(' ');
  return `words: (${terms})${kinds ? ` AND kind: (${kinds.join(' OR ')})` : ''}`;
}

interface Tier {
  match: SearchHit['match'];
  /** Selects ids, and takes the limit as its last parameter. */
  sql: string;
  parameters: unknown[];
}

function byKind(kinds: Kind[]): Tier[] {
  const lists = uniq(kinds.map((kind) => KINDS[kind].list));
  return lists.map((list) => ({
    match: 'name',
    sql: `SELECT v.entry_id FROM index_values v CROSS JOIN entries e ON e.id = v.entry_id
          WHERE v.key_id = (SELECT id FROM index_keys WHERE list = ? AND key = 'name')
          AND e.kind IN ${LISTED} ORDER BY v.value LIMIT ?`,
    parameters: [list, JSON.stringify(kinds)],
  }));
}

/** Best first. Ranking every match would cost more as the campaign grows; filling a page does not. */
function tiers({ text, kinds, namesOnly }: Parsed<'search'>): Tier[] {
  const words = queryWords(text);
  const key = nameKey(text);
  if (key === '') return byKind(kinds ?? []);
  const fullText = (table: string, match: Tier['match']): Tier[] =>
    (words.length > 0 ? (['whole', 'prefix'] as const) : []).map((mode) => ({
      match,
      sql: `SELECT rowid FROM ${table}(?) LIMIT ?`,
      parameters: [matchWords(words, mode, kinds)],
    }));
  return [
    {
      // An exact name sorts before the names that it begins.
      match: 'name',
      sql: `SELECT entry_id FROM search_keys WHERE key >= ? AND key < ? AND kind IN ${LISTED} ORDER BY key LIMIT ?`,
      parameters: [key, key + LAST_CHARACTER, JSON.stringify(kinds ?? KIND_IDS)],
    },
    ...fullText('search_names', 'name'),
    ...(namesOnly ? [] : fullText('search_text', 'text')),
  ];
}

function describe(store: Store, id: number, match: SearchHit['match']): SearchHit[] {
  return store.rows(
    `SELECT e.id, e.name, e.kind, p.name AS "where", ? AS "match"
     FROM entries e LEFT JOIN entries p ON p.id = e.place_id WHERE e.id = ?`,
    match,
    id,
  );
}

export const searchHandlers: Handlers<'search'> = {
  search({ store }, input) {
    const found = new Map<number, SearchHit['match']>();
    for (const { match, sql, parameters } of tiers(input)) {
      if (found.size >= input.limit) break;
      for (const id of store.values<number>(sql, ...parameters, input.limit + found.size)) {
        if (!found.has(id)) found.set(id, match);
      }
    }
    return [...found].slice(0, input.limit).flatMap(([id, match]) => describe(store, id, match));
  },
};
