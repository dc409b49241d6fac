import type { Output } from '#shared/contract/index.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import type { Chart, Charts, Row } from '#shared/rules/chart.ts';
import { readCell } from '#shared/rules/charts/cells.ts';
import type { HouseRules, SetRow } from '#shared/rules/charts/set.ts';
import { findChart } from '#shared/rules/loadedSystems.ts';
import { fold } from '#shared/text/fold.ts';
import type { Context } from '#electron/core/handler.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import {
  addRow,
  assertNotEmpty,
  assertOpen,
  renameRow,
  saveCell,
  saveRow,
  takenNames,
} from './rows.ts';

/** Adds and renames, and gives the name that each row of the set has here. */
function placeRows(context: Context, chart: Chart, rows: SetRow[]): (string | undefined)[] {
  const { store } = context;
  const shippedRow = (charts: Charts, { base, name }: SetRow): Row | undefined =>
    charts.allRows(chart).find((row) => !row.added && row.base === (base ?? name));
  for (const given of rows.filter(({ own, base }) => !own && chart.rows.has(base ?? ''))) {
    const charts = loadCharts(store);
    const row = shippedRow(charts, given);
    if (row) renameRow(context, charts, chart, row, given.name);
  }
  const charts = loadCharts(store);
  const taken = takenNames(charts, chart);
  return rows.map((given) => {
    if (!given.own) return shippedRow(charts, given)?.row;
    const base = given.base !== undefined && chart.rows.has(given.base) ? given.base : null;
    return (taken.get(fold(given.name)) ?? addRow(store, chart, taken, given.name, base)).row;
  });
}

export function importSet(context: Context, set: HouseRules): Output<'chart.import'> {
  const { store } = context;
  const skipped = new Set<string>();
  // Every row comes before any cell, because a cell can name a row of another chart.
  const placed = Object.entries(set.charts).flatMap(([id, rows]) => {
    const chart = findChart(id);
    if (!chart) skipped.add(`the chart ${id}`);
    return chart ? { chart, rows, names: placeRows(context, chart, rows) } : [];
  });

  const charts = loadCharts(store);
  let count = 0;
  for (const { chart, rows, names } of placed) {
    rows.forEach(({ name, removed = false, cells }, index) => {
      const row = charts.find(chart, names[index]);
      if (!row) return void skipped.add(`the row ${name} of "${chart.title}"`);
      count += 1;
      if (removed !== row.removed) {
        assertOpen(chart);
        saveRow(store, chart, { ...row, removed });
      }
      for (const [column, value] of Object.entries(cells)) {
        try {
          if (!chart.columns.includes(column))
            skipped.add(`the column ${column} of "${chart.title}"`);
          else saveCell(store, chart, row, column, readCell(charts, chart, column, value));
        } catch (error) {
          throw error instanceof Refusal ? new Refusal(`${name}: ${messageOf(error)}`) : error;
        }
      }
    });
  }
  const after = loadCharts(store);
  for (const { chart } of placed) assertNotEmpty(after, chart);
  return { rows: count, skipped: [...skipped] };
}
