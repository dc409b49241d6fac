import { orderBy } from 'es-toolkit';
import { kindsIn } from '#shared/model/kinds.ts';
import type { Filter, ListQuery } from '#shared/model/list.ts';
import { birthForAge } from '#shared/rules/calendar/date.ts';
import { queryWords, sortKey } from '#shared/text/fold.ts';
import { folderPath, FOLDERS_WITHIN } from '#electron/core/entries/folders.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { firstKey, type SortValue, sortValue } from '#electron/core/indexes/valueRows.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { entryLabel, findColumn } from './columns.ts';
import { type IdSet, IS_MEMBER, selectIds } from '#electron/core/indexes/idSet.ts';
import { matchTerms, prefixTerm } from '#electron/features/search/index.ts';

type Sql = [text: string, parameters: unknown[]];

/** One stretch of the sorted result. */
interface Segment {
  where: Sql;
  order: string;
  /** When it is known without asking. */
  count?: number;
}

/**
 * The entries that a list's query selects. Every value is a row of `index_values`, so a page is a
 * walk along one key in order that skips the entries which fail a filter.
 */
export class Selection {
  readonly #store: Store;
  readonly #query: ListQuery;
  /** Undefined when there is no filter. */
  #filtered?: IdSet;
  #total?: number;

  constructor(store: Store, query: ListQuery) {
    this.#store = store;
    this.#query = query;
    for (const filter of [
      this.#nameFilter(),
      ...(query.filters ?? []).map((one) => this.#valueFilter(one)),
    ]) {
      if (filter) this.#filtered = selectIds(store, ...filter, this.#filtered);
    }
  }

  total(): number {
    return (this.#total ??= this.#filtered?.size ?? this.#count(this.#rowsOfKey('name')));
  }

  ids(offset = 0, limit = Infinity): number[] {
    const wanted = Math.min(limit, this.total() - offset);
    let ids: number[] = [];
    let skip = offset;
    for (const { where, order, count } of wanted > 0 ? this.#segments() : []) {
      const sql = `SELECT entry_id FROM index_values WHERE ${where[0]} ORDER BY ${order} LIMIT ? OFFSET ?`;
      const found =
        count !== undefined && count <= skip
          ? []
          : this.#store.values<number>(sql, ...where[1], wanted - ids.length, skip);
      if (found.length > 0) ids = ids.concat(found);
      if (ids.length >= wanted) break;
      if (skip > 0) skip = found.length > 0 ? 0 : skip - (count ?? this.#count(where));
    }
    return ids;
  }

  /** Each value that the selected entries hold under a key, with how many hold it and one that does. */
  countsBy(key: string, limit = -1): { value: SortValue; count: number; entryId: number }[] {
    const [where, parameters] = this.#rowsOfKey(key);
    return this.#store.rows(
      `SELECT value, count(*) AS count, entry_id AS entryId FROM index_values WHERE ${where} GROUP BY value LIMIT ?`,
      ...parameters,
      limit,
    );
  }

  /** The selected entries that hold a value, in the order in which they were made. */
  holding(key: string, value: SortValue, limit: number): number[] {
    const [where, parameters] = this.#rowsOfKey(key, 'AND value = ?', value);
    return this.#store.values(
      `SELECT entry_id FROM index_values WHERE ${where} LIMIT ?`,
      ...parameters,
      limit,
    );
  }

  *#segments(): Generator<Segment> {
    const { key = 'name', descending = false } = this.#query.sort ?? {};
    const column = findColumn(this.#query.list, key);
    const walked = column?.many ? firstKey(key) : key;
    // The index holds births, and the young have the latest.
    const direction = descending === (column?.type === 'age') ? 'ASC' : 'DESC';
    if (column?.type === 'entry' || key === 'folder')
      yield* this.#segmentsByName(walked, descending);
    else
      yield { where: this.#rowsOfKey(walked), order: `value ${direction}, entry_id ${direction}` };

    const filled = selectIds(this.#store, ...this.#holders(walked, 'TRUE'));
    yield {
      where: this.#rowsOfKey('name', `AND (${IS_MEMBER}) IS NOT TRUE`, filled.bytes),
      order: 'value, entry_id',
    };
  }

  /** The index holds ids, so that a rename rewrites nothing; the names order them here. */
  #segmentsByName(key: string, descending: boolean): Segment[] {
    const nameOf = (id: number): string =>
      key === 'folder' ? folderPath(this.#store, id) : entryLabel(this.#store, id);
    const groups = this.countsBy(key).map(({ value, count }) => ({
      name: sortKey(nameOf(Number(value))),
      value,
      count,
    }));
    return orderBy(groups, ['name'], [descending ? 'desc' : 'asc']).map(({ value, count }) => ({
      where: this.#rowsOfKey(key, 'AND value = ?', value),
      order: 'entry_id',
      count,
    }));
  }

  #count([where, parameters]: Sql): number {
    return this.#store.count(`index_values WHERE ${where}`, ...parameters);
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
  #rowsOfKey(key: string, condition = '', ...parameters: unknown[]): Sql {
    const [where, given] = [`key_id = ? ${condition}`, [this.#keyId(key), ...parameters]];
    return this.#filtered
      ? [`${where} AND ${IS_MEMBER}`, [...given, this.#filtered.bytes]]
      : [where, given];
  }

  /** Selects the entries whose value under a key meets a condition, whatever the filters. */
  #holders(key: string, condition: string, ...parameters: unknown[]): Sql {
    return [
      `SELECT entry_id FROM index_values WHERE key_id = ? AND ${condition}`,
      [this.#keyId(key), ...parameters],
    ];
  }

  #nameFilter(): Sql | undefined {
    const words = queryWords(this.#query.text ?? '');
    if (words.length === 0) return undefined;
    return [
      'SELECT rowid AS entry_id FROM search_names(?)',
      [matchTerms(words.map(prefixTerm), kindsIn(this.#query.list))],
    ];
  }

  #valueFilter({ key, anyOf, min, max }: Filter): Sql | undefined {
    if (anyOf?.length && key === 'folder')
      return this.#holders(key, `value IN ${FOLDERS_WITHIN}`, JSON.stringify(anyOf.map(Number)));
    if (anyOf?.length)
      return this.#holders(key, `value IN ${LISTED}`, JSON.stringify(anyOf.map(sortValue)));
    if (min === undefined && max === undefined) return undefined;
    const [low, high] = [min ?? -Infinity, max ?? Infinity];
    const now = campaignNow(this.#store);
    const calendar = campaignCalendar(this.#store);
    const bounds =
      key === 'age'
        ? [birthForAge(high + 1, now, calendar) + 1, birthForAge(low, now, calendar)]
        : [low, high];
    return this.#holders(key, 'value BETWEEN ? AND ?', ...bounds);
  }
}
