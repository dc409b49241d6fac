import { orderBy } from 'es-toolkit';
import { kindsIn } from '../../../shared/model/kinds.ts';
import type { Filter, TableQuery } from '../../../shared/model/table.ts';
import { birthForAge } from '../../../shared/rules/calendar/date.ts';
import { fold, queryWords } from '../../../shared/text/fold.ts';
import { LISTED, type Store } from '../file/store.ts';
import { firstKey, type SortValue, sortValue } from '../indexes/values.ts';
import { matchWords } from '../search/search.ts';
import { campaignNow } from '../settings/clock.ts';
import { ENTRY_COLUMNS } from './columns.ts';

interface Sql {
  sql: string;
  parameters: unknown[];
}

/** One stretch of the sorted result. */
interface Segment {
  where: Sql;
  order: string;
  /** When it is known without asking. */
  count?: number;
}

/**
 * The entries that a table query selects. Every value is a row of `index_values`, so a page is a
 * walk along one key in order, with each filter as a set of ids to test against.
 */
export class Selection {
  readonly #store: Store;
  readonly #query: TableQuery;
  /** Each selects the ids that pass. */
  readonly #filters: Sql[];
  #total?: number;

  constructor(store: Store, query: TableQuery) {
    this.#store = store;
    this.#query = query;
    this.#filters = (query.filters ?? []).flatMap((filter) => this.#filterSql(filter) ?? []);
    const words = queryWords(query.text ?? '');
    if (words.length > 0) {
      const match = matchWords(words, 'prefix', kindsIn(query.list));
      this.#filters.push({
        sql: 'SELECT rowid AS entry_id FROM search_names(?)',
        parameters: [match],
      });
    }
  }

  total(): number {
    const [first, ...others] = this.#filters;
    this.#total ??= first
      ? this.#store.value<number>(
          `SELECT count(DISTINCT entry_id) FROM (${first.sql}) WHERE TRUE ${passing(others)}`,
          ...this.#filters.flatMap(({ parameters }) => parameters),
        )
      : this.#count(this.#under('name'));
    return this.#total ?? 0;
  }

  ids(offset = 0, limit = Infinity): number[] {
    const wanted = Math.min(limit, this.total() - offset);
    let ids: number[] = [];
    let skip = offset;
    for (const { where, order, count } of wanted > 0 ? this.#segments() : []) {
      const found =
        count !== undefined && count <= skip
          ? []
          : this.#store.values<number>(
              `SELECT entry_id FROM index_values WHERE ${where.sql} ORDER BY ${order} LIMIT ? OFFSET ?`,
              ...where.parameters,
              wanted - ids.length,
              skip,
            );
      if (found.length > 0) ids = ids.concat(found);
      if (ids.length >= wanted) break;
      if (skip > 0) skip = found.length > 0 ? 0 : skip - (count ?? this.#count(where));
    }
    return ids;
  }

  /** Each value that the selected entries hold under a key, with how many hold it and one that does. */
  countsBy(key: string, limit = -1): { value: SortValue; count: number; entryId: number }[] {
    const { sql, parameters } = this.#under(key);
    return this.#store.rows(
      `SELECT value, count(*) AS count, entry_id AS entryId FROM index_values WHERE ${sql} GROUP BY value LIMIT ?`,
      ...parameters,
      limit,
    );
  }

  /** The oldest of the selected entries that hold a value. */
  holding(key: string, value: SortValue, limit: number): number[] {
    const { sql, parameters } = this.#under(key, 'AND value = ?', value);
    return this.#store.values(
      `SELECT entry_id FROM index_values WHERE ${sql} LIMIT ?`,
      ...parameters,
      limit,
    );
  }

  #segments(): Segment[] {
    const { key = 'name', descending = false } = this.#query.sort ?? {};
    const column = ENTRY_COLUMNS.find((known) => known.key === key);
    const sortKey = column?.many ? firstKey(key) : key;
    // The index holds births, and the young have the latest.
    const direction = descending === (column?.type === 'age') ? 'ASC' : 'DESC';
    const filled =
      column?.type === 'entry'
        ? this.#segmentsByName(sortKey, descending)
        : [{ where: this.#under(sortKey), order: `value ${direction}, entry_id ${direction}` }];
    const blank = this.#under(
      'name',
      'AND +entry_id NOT IN (SELECT entry_id FROM index_values WHERE key_id = ?)',
      this.#keyId(sortKey),
    );
    return [...filled, { where: blank, order: 'value, entry_id' }];
  }

  /** The index holds ids, so that a rename rewrites nothing; the names order them here. */
  #segmentsByName(key: string, descending: boolean): Segment[] {
    const groups = this.countsBy(key).map(({ value, count }) => ({
      name: fold(this.#store.value<string>('SELECT name FROM entries WHERE id = ?', value) ?? ''),
      value,
      count,
    }));
    return orderBy(groups, ['name'], [descending ? 'desc' : 'asc']).map(({ value, count }) => ({
      where: this.#under(key, 'AND value = ?', value),
      order: 'entry_id',
      count,
    }));
  }

  #count({ sql, parameters }: Sql): number {
    return this.#store.count(`index_values WHERE ${sql}`, ...parameters);
  }

  #keyId(key: string): number {
    return (
      this.#store.value(
        'SELECT id FROM index_keys WHERE list = ? AND key = ?',
        this.#query.list,
        key,
      ) ?? 0
    );
  }

  /** The condition for the rows of one key whose entries pass every filter. */
  #under(key: string, condition = '', ...parameters: unknown[]): Sql {
    return {
      sql: `key_id = ? ${condition} ${passing(this.#filters)}`,
      parameters: [
        this.#keyId(key),
        ...parameters,
        ...this.#filters.flatMap((filter) => filter.parameters),
      ],
    };
  }

  #filterSql({ key, anyOf, min, max }: Filter): Sql | undefined {
    const select = (condition: string, ...parameters: unknown[]): Sql => ({
      sql: `SELECT entry_id FROM index_values WHERE key_id = ? AND ${condition}`,
      parameters: [this.#keyId(key), ...parameters],
    });
    if (anyOf?.length) return select(`value IN ${LISTED}`, JSON.stringify(anyOf.map(sortValue)));
    if (min === undefined && max === undefined) return undefined;
    const [low, high] = [min ?? -Infinity, max ?? Infinity];
    if (key !== 'age') return select('value BETWEEN ? AND ?', low, high);
    const now = campaignNow(this.#store);
    return select('value BETWEEN ? AND ?', birthForAge(high + 1, now) + 1, birthForAge(low, now));
  }
}

/** The plus sign keeps SQLite walking the sorted key instead of looking each id up. */
function passing(filters: Sql[]): string {
  return filters.map(({ sql }) => `AND +entry_id IN (${sql})`).join(' ');
}
