import { KINDS, type List } from '#shared/model/kinds.ts';
import type { CellValue, Values } from '#shared/model/list.ts';
import { sortKey } from '#shared/text/fold.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { findRow } from '../entries/read.ts';
import { LISTED, type Store } from '../file/store.ts';
import type { Context } from '../handler.ts';
import { type SummaryPart, SUMMARY_PARTS, type Summarise } from './summaries.ts';

const ENTRIES_IN_MEMORY = 10_000;

export type SortValue = string | number;

export interface Summary {
  list: List;
  summary: string;
  /** The summary before it became text, where that is at hand. */
  values?: Values;
}

/** A list is sorted by its first item, which is indexed under this key. */
export const firstKey = (key: string): string => `${key}#first`;

/** Text sorts folded, and as a number where it is one: a wage of "6.25" comes before "40". */
export function sortValue(value: SortValue): SortValue {
  if (typeof value === 'number') return value;
  const number = value.length < 16 && /\d/.test(value) ? readNumber(value) : value;
  return typeof number === 'number' ? number : sortKey(value).toWellFormed();
}

/** Nested values under dotted keys. */
export function flatten(
  values: Values,
  prefix = '',
  cells = new Map<string, CellValue>(),
): Map<string, CellValue> {
  for (const key in values) {
    const value = values[key];
    if (value === undefined) continue;
    if (typeof value === 'object' && !Array.isArray(value))
      flatten(value, `${prefix}${key}.`, cells);
    else cells.set(prefix + key, value);
  }
  return cells;
}

/** Visits the rows of `index_values` that one cell stands for. */
export function visitCell(
  key: string,
  cell: CellValue,
  visit: (key: string, value: SortValue) => void,
): void {
  if (!Array.isArray(cell)) return visit(key, sortValue(cell));
  if (cell.length === 0) return;
  const values = [...new Set(cell.map(sortValue))];
  for (const value of values) visit(key, value);
  visit(firstKey(key), values[0] as SortValue);
}

/** Undefined for an entry that is gone or in the trash, which no list shows, and for one with nothing to show. */
export function summaryOf(store: Store, id: number, summarise: Summarise): Summary | undefined {
  const row = findRow(store, id);
  if (row?.trashed_at !== null) return undefined;
  const values = summarise(row);
  const summary = JSON.stringify(values);
  return summary === '{}' ? undefined : { list: KINDS[row.kind].list, summary, values };
}

export function storedSummary(store: Store, id: number, part: SummaryPart): Summary | undefined {
  return store.row(
    'SELECT list, summary FROM index_summaries WHERE entry_id = ? AND part = ?',
    id,
    part,
  );
}

export function cellsOf(summary: Summary | undefined): Map<string, CellValue> {
  return flatten(summary?.values ?? JSON.parse(summary?.summary ?? '{}'));
}

/** Entry ids by list, key and value. Writing them so grouped touches each index page once. */
class ValueRows {
  readonly #lists = new Map<List, Map<string, Map<SortValue, number[]>>>();

  /** Adds the cells of one version of a summary that the other version lacks. */
  addDifference(
    id: number,
    list: List,
    cells: Map<string, CellValue>,
    other: Map<string, CellValue>,
  ): void {
    const keys = slot(this.#lists, list, () => new Map<string, Map<SortValue, number[]>>());
    const add = (key: string, value: SortValue): void => {
      const values = slot(keys, key, () => new Map<SortValue, number[]>());
      slot(values, value, () => []).push(id);
    };
    for (const [key, cell] of cells) {
      const counterpart = other.get(key);
      const same = Array.isArray(cell)
        ? JSON.stringify(cell) === JSON.stringify(counterpart)
        : cell === counterpart;
      if (!same) visitCell(key, cell, add);
    }
  }

  write(store: Store, sql: string): void {
    for (const [list, keys] of this.#lists) {
      for (const [key, values] of keys) {
        store.run(
          'INSERT INTO index_keys (list, key) VALUES (?, ?) ON CONFLICT DO NOTHING',
          list,
          key,
        );
        const keyId = store.value(
          'SELECT id FROM index_keys WHERE list = ? AND key = ?',
          list,
          key,
        );
        // In order, new rows fill their pages instead of splitting them.
        for (const [value, ids] of [...values].sort(([a], [b]) => (a < b ? -1 : 1))) {
          // As a BigInt, a whole number is stored in a byte or two instead of eight.
          store.run(
            sql,
            keyId,
            Number.isSafeInteger(value) ? BigInt(value) : value,
            JSON.stringify(ids),
          );
        }
      }
    }
    this.#lists.clear();
  }
}

function slot<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** Works out one part of these entries' summaries again, and stores what differs. */
export function refreshValues(context: Context, part: SummaryPart, ids: number[]): void {
  if (ids.length === 0) return;
  const { store, each } = context;
  const summarise = SUMMARY_PARTS[part](context);
  const [removed, added] = [new ValueRows(), new ValueRows()];
  function write(): void {
    removed.write(
      store,
      `DELETE FROM index_values WHERE key_id = ? AND value = ? AND entry_id IN ${LISTED}`,
    );
    added.write(store, 'INSERT OR IGNORE INTO index_values SELECT ?, ?, value FROM json_each(?)');
  }
  each('Updating tables', ids, (id, index) => {
    if (index % ENTRIES_IN_MEMORY === 0) write();
    const [before, after] = [storedSummary(store, id, part), summaryOf(store, id, summarise)];
    const sameList = before?.list === after?.list;
    if (sameList && before?.summary === after?.summary) return;
    const [oldCells, newCells] = [cellsOf(before), cellsOf(after)];
    if (before) removed.addDifference(id, before.list, oldCells, sameList ? newCells : new Map());
    if (after) {
      added.addDifference(id, after.list, newCells, sameList ? oldCells : new Map());
      store.run(
        'INSERT INTO index_summaries VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET list = excluded.list, summary = excluded.summary',
        id,
        part,
        after.list,
        after.summary,
      );
    } else {
      store.run('DELETE FROM index_summaries WHERE entry_id = ? AND part = ?', id, part);
    }
  });
  write();
}

/** What lists show of one part of an entry, such as its `sheets`. */
export function indexedSummary(store: Store, id: number, part: string): Values {
  const sql = 'SELECT summary FROM index_summaries WHERE entry_id = ? AND part = ?';
  return JSON.parse(store.value(sql, id, part) ?? '{}');
}
