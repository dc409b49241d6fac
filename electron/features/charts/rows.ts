import { uniq } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import {
  type CellValue,
  type Chart,
  type Charts,
  defaultCells,
  type Row,
} from '#shared/rules/chart.ts';
import { MAX_ROWS } from '#shared/rules/charts/cells.ts';
import { mentionsAt } from '#shared/rules/charts/naming.ts';
import { fold } from '#shared/text/fold.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { writeSheet } from '#electron/core/entries/sheets.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { sheetsThatMayName } from '#electron/core/indexes/chartReaders.ts';

const MAX_FORMER_NAMES = 20;
const THE_ROW = 'WHERE chart = ? AND row_name = ?';

type RowState = Omit<Row, 'cells'>;

export function saveRow(store: Store, chart: Chart, row: RowState): void {
  store.run(
    `INSERT INTO chart_rows
     VALUES (?, ?, (SELECT coalesce(max(position), 0) + 1 FROM chart_rows), ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET removed = excluded.removed, former_names = excluded.former_names`,
    chart.id,
    row.row,
    row.base,
    Number(row.added),
    Number(row.removed),
    JSON.stringify(row.formerNames),
  );
}

/** Null puts the default back. */
export function saveCell(
  store: Store,
  chart: Chart,
  row: RowState,
  column: string,
  value: CellValue | null,
): void {
  const key = [chart.id, row.row, column];
  store.run(`DELETE FROM chart_edits ${THE_ROW} AND column_name = ?`, ...key);
  const standard = defaultCells(chart, row)[chart.columns.indexOf(column)]?.value;
  // A row of the user's own keeps every cell, so that it does not move with the shipped ones.
  if (!row.added && (value ?? standard) === standard) return;
  store.run('INSERT INTO chart_edits VALUES (?, ?, ?, ?)', ...key, value ?? standard);
}

function clearRow(store: Store, chart: Chart, { row }: RowState): void {
  store.run(`DELETE FROM chart_edits ${THE_ROW}`, chart.id, row);
}

export function deleteRow(store: Store, chart: Chart, row: RowState): void {
  clearRow(store, chart, row);
  store.run(`DELETE FROM chart_rows ${THE_ROW}`, chart.id, row.row);
}

/** By folded name. A shipped row keeps its first name reserved, so that a reset always can work. */
export function takenNames(charts: Charts, chart: Chart): Map<string, RowState> {
  return new Map(
    charts
      .allRows(chart)
      .flatMap((row) =>
        [row.row, ...(row.added ? [] : [row.base ?? ''])].map((name) => [fold(name), row] as const),
      ),
  );
}

function assertFree(chart: Chart, name: string, holder: RowState | undefined): void {
  if (!holder) return;
  if (fold(holder.row) !== fold(name)) {
    throw new Refusal(`"${name}" is the shipped name of ${holder.row}, and is kept for a reset.`);
  }
  const which = holder.removed ? 'a removed row' : 'a row';
  throw new Refusal(`"${chart.title}" already has ${which} named ${holder.row}.`);
}

export function assertOpen(chart: Chart): void {
  if (!chart.open) throw new Refusal(`The rules depend on the rows of "${chart.title}".`);
}

/** Also adds the name to `taken`. */
export function addRow(
  store: Store,
  chart: Chart,
  taken: Map<string, RowState>,
  name: string,
  base: string | null,
): RowState {
  assertOpen(chart);
  assertFree(chart, name, taken.get(fold(name)));
  if (taken.size >= MAX_ROWS) {
    throw new Refusal(`A chart holds at most ${formatNumber(MAX_ROWS)} rows.`);
  }
  const row = { row: name, base, added: true, removed: false, formerNames: [] };
  saveRow(store, chart, row);
  taken.set(fold(name), row);
  return row;
}

function renameOnSheets({ store, each }: Context, chart: Chart, from: string, to: string): void {
  each('Renaming on sheets', sheetsThatMayName(store, chart, [from]), (sheet) => {
    const data: unknown = JSON.parse(sheet.data);
    const mentions = (chart.namedAt ?? [])
      .filter(({ subject }) => subject === sheet.subject)
      .flatMap(({ path }) => mentionsAt(data, path))
      .filter(({ name }) => name === from);
    for (const mention of mentions) mention.rename(to);
    if (mentions.length > 0) writeSheet(store, sheet.id, sheet.system, data);
  });
}

export function renameRow(
  context: Context,
  charts: Charts,
  chart: Chart,
  row: RowState,
  name: string,
): void {
  if (name === row.row) return;
  assertOpen(chart);
  if (chart.fixedNames && !row.added) {
    throw new Refusal(`The rules know ${row.row} by that name. Make a copy, and rename the copy.`);
  }
  const holder = takenNames(charts, chart).get(fold(name));
  assertFree(chart, name, holder?.row === row.row ? undefined : holder);
  const { store } = context;
  for (const table of ['chart_rows', 'chart_edits']) {
    store.run(`UPDATE ${table} SET row_name = ? ${THE_ROW}`, name, chart.id, row.row);
  }
  const formerNames = uniq([row.row, ...row.formerNames]).slice(0, MAX_FORMER_NAMES);
  saveRow(store, chart, { ...row, row: name, formerNames });
  renameOnSheets(context, chart, row.row, name);
}

export function resetChart(context: Context, charts: Charts, chart: Chart): void {
  for (const row of charts.allRows(chart)) {
    const reset = { ...row, removed: row.added };
    if (row.removed !== reset.removed) saveRow(context.store, chart, reset);
    if (row.added) continue;
    clearRow(context.store, chart, row);
    renameRow(context, charts, chart, reset, row.base ?? row.row);
  }
}

/** The rules need a row to fall back on, in a chart that was shipped with some. */
export function assertNotEmpty(charts: Charts, chart: Chart): void {
  if (chart.rows.size > 0 && charts.rows(chart).length === 0) {
    throw new Refusal(`"${chart.title}" needs at least one row.`);
  }
}
