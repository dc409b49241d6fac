import { memoize } from 'es-toolkit';
import { assertRowCount } from '#shared/features/randomTables/model.ts';
import { Refusal } from '#shared/refusal.ts';
import { distributionOf } from '#shared/rules/dice/distribution.ts';
import { parseDice } from '#shared/rules/dice/expression.ts';
import { rangesByWeight, type ListRow } from '#shared/rules/dice/odds.ts';
import { spanOf } from '#shared/rules/dice/ranges.ts';
import type { FindTable, NamedTable } from '#shared/rules/dice/table.ts';
import { findRow, requireKind, requireRow, toRef } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { rollFormulasTable, rollRowsTable } from './tables.ts';
import type { RowOf } from '#electron/core/file/table.ts';

type StoredRow = ListRow & { id: number };

interface StoredTable extends NamedTable {
  rows: StoredRow[];
}

type Columns = RowOf<typeof rollRowsTable>;

function toRow({ id, low, high, weight, text }: Columns): StoredRow {
  return { id, range: low === null || high === null ? null : [low, high], weight, text };
}

export function requireRandomTable(store: Store, id: number): StoredTable {
  return {
    ...toRef(requireKind(store, id, 'table')),
    formula:
      store.value<string>('SELECT formula FROM roll_formulas WHERE entry_id = ?', id) ?? null,
    rows: store.all(rollRowsTable, { entry_id: id }).map(toRow),
  };
}

/** Reads each table once, however often it is called. */
export function tableFinder(store: Store): FindTable {
  return memoize((id: number) =>
    findRow(store, id)?.kind === 'table' ? requireRandomTable(store, id) : undefined,
  );
}

export function requireRandomTableRow(store: Store, id: number): StoredRow & { table: string } {
  const columns = store.find(rollRowsTable, id);
  if (!columns) throw new Refusal('That row is no longer there.');
  return { ...toRow(columns), table: requireRow(store, columns.entry_id).name };
}

export function writeFormula(store: Store, id: number, formula: string | null): void {
  if (formula === null) return store.delete(rollFormulasTable, { entry_id: id });
  // A table always shows its odds, so dice whose odds cannot be worked out are refused here.
  distributionOf(parseDice(formula));
  store.upsert(rollFormulasTable, { entry_id: id, formula: formula.trim() });
}

export function writeRow(store: Store, id: number, { range, ...rest }: Partial<ListRow>): void {
  const ends = range === undefined ? {} : { low: range?.[0] ?? null, high: range?.[1] ?? null };
  store.update(rollRowsTable, id, { ...rest, ...ends });
}

/**
 * In a table of ranges, rows that bring none take the next free numbers, and a single die that
 * ended with the last row grows to reach the new ones.
 */
export function appendRows(store: Store, table: NamedTable, rows: ListRow[]): number[] {
  assertRowCount(table.rows.length + rows.length);
  const [, highest = 0] = spanOf(table.rows.map(({ range }) => range)) ?? [];
  const free = table.formula === null ? [] : rangesByWeight(rows, highest);
  const ranges = rows.map(({ range }, index) => range ?? free[index] ?? null);
  const [, reach = 0] = spanOf(ranges) ?? [];
  if (reach > highest && [`d${highest}`, `1d${highest}`].includes(table.formula ?? '')) {
    writeFormula(store, table.id, `1d${reach}`);
  }
  return rows.map(({ weight, text }, index) => {
    const [low, high] = ranges[index] ?? [];
    return store.insert(rollRowsTable, { entry_id: table.id, low, high, weight, text });
  });
}
