// The indexes read an entry's rows together with those of the entries whose ids follow it, because
// a query for each entry costs several times as much as the rows that it gives.
import { memoize } from 'es-toolkit';
import { weakMemoize } from '#shared/weakMemoize.ts';
import { ENTRY_COLUMNS, type EntryRow } from '../entries/read.ts';
import type { Store } from '../file/store.ts';
import type { Tables } from '../file/table.ts';
import type { Context } from '../handler.ts';

/** Small, since a text may have two million characters. */
const ENTRIES_AT_ONCE = 32;

/** Follows the column that names the entry, in a query for `StoredEntry.select`. */
export const IN_RANGE = 'BETWEEN +@first AND +@last';

const LIVE_ROWS = `SELECT ${ENTRY_COLUMNS}, id AS entry_id FROM entries WHERE id ${IN_RANGE} AND +trashed_at IS NULL`;
const SHEETS = `SELECT entry_id, system, data FROM sheets WHERE entry_id ${IN_RANGE} ORDER BY +rowid`;

const selectTexts = weakMemoize(({ markdown }: Tables) =>
  markdown
    .map(
      ({ table, column }) =>
        `SELECT entry_id, ${column} AS text FROM ${table} WHERE entry_id ${IN_RANGE}`,
    )
    .join(' UNION ALL '),
);

type Range = (sql: string) => Map<number, object[]>;

const rangeOf = (store: Store, first: number, last: number): Range =>
  memoize((sql: string) =>
    Map.groupBy(store.rows<{ entry_id: number }>(sql, { first, last }), (row) => row.entry_id),
  );

/** The rows of one entry, each read when it is first asked for. It does not see later writes. */
export class StoredEntry {
  readonly store: Store;
  readonly id: number;
  readonly #range: Range;
  #sheets?: { system: string; data: object }[];

  constructor(store: Store, id: number, range = rangeOf(store, id, id)) {
    this.store = store;
    this.id = id;
    this.#range = range;
  }

  /** The query has `IN_RANGE`, and gives a column `entry_id`. */
  select<Row>(sql: string): Row[] {
    return (this.#range(sql).get(this.id) ?? []) as Row[];
  }

  /** Undefined if the entry is gone or in the trash, and so is in no index. */
  get row(): EntryRow | undefined {
    return this.select<EntryRow>(LIVE_ROWS)[0];
  }

  /** Its Markdown: its notes, its fields and the like. */
  get texts(): string[] {
    return this.select<{ text: string }>(selectTexts(this.store.tables)).map(({ text }) => text);
  }

  get sheetRows(): { system: string; data: string }[] {
    return this.select(SHEETS);
  }

  get sheets(): { system: string; data: object }[] {
    return (this.#sheets ??= this.sheetRows.map(({ system, data }) => ({
      system,
      data: JSON.parse(data),
    })));
  }
}

/** Each id once, in the order that SQLite reads and writes fastest. */
export const inOrder = (...lists: number[][]): number[] =>
  [...new Set(([] as number[]).concat(...lists))].sort((a, b) => a - b);

/** Like `context.each`. It is quickest for ids in order. */
export function eachEntry(
  { store, each }: Context,
  label: string,
  ids: number[],
  work: (entry: StoredEntry, index: number) => void,
): void {
  let range: Range;
  let end = 0;
  each(label, ids, (id, index) => {
    if (index === end) {
      let count = 1;
      while (count < ENTRIES_AT_ONCE && ids[index + count] === id + count) count += 1;
      [range, end] = [rangeOf(store, id, id + count - 1), index + count];
    }
    work(new StoredEntry(store, id, range), index);
  });
}
