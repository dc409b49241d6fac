import { Refusal } from '#shared/refusal.ts';
import type { Chart, Charts, Row } from '#shared/rules/chart.ts';
import { readCell } from '#shared/rules/charts/cells.ts';
import { setOf } from '#shared/rules/charts/set.ts';
import { allCharts, findChart } from '#shared/rules/loadedSystems.ts';
import { fold } from '#shared/text/fold.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { chartEdits, loadCharts } from '#electron/core/settings/charts.ts';
import {
  addRow,
  assertNotEmpty,
  assertOpen,
  deleteRow,
  renameRow,
  resetChart,
  saveCell,
  saveRow,
  takenNames,
} from './rows.ts';
import { importSet } from './sets.ts';

function requireChart(id: string): Chart {
  const chart = findChart(id);
  if (!chart) throw new Refusal(`There is no chart named "${id}".`);
  return chart;
}

function requireRow(charts: Charts, chart: Chart, name: string): Row {
  const row = charts.find(chart, name);
  if (!row) throw new Refusal(`"${chart.title}" has no row named "${name}".`);
  return row;
}

function assertColumn(chart: Chart, column: string): void {
  if (!chart.columns.includes(column)) {
    throw new Refusal(`"${chart.title}" has no column named "${column}".`);
  }
}

function freeName(stem: string, taken: Map<string, unknown>): string {
  for (let number = 2; ; number++) {
    const name = `${stem.slice(0, 70)} ${number}`;
    if (!taken.has(fold(name))) return name;
  }
}

const inChart = (chart: Chart): string => `the chart "${chart.title}"`;

export const chartHandlers: Handlers<'chart.'> = {
  'chart.edits': ({ store }) => chartEdits(store),

  'chart.set'({ store }, { column, value, ...given }) {
    const [charts, chart] = [loadCharts(store), requireChart(given.chart)];
    const row = requireRow(charts, chart, given.row);
    assertColumn(chart, column);
    const stored = value === null ? null : readCell(charts, chart, column, value);
    saveCell(store, chart, row, column, stored);
    return done(
      `${value === null ? 'Reset' : 'Change'} ${row.row}, ${column} in ${inChart(chart)}`,
    );
  },

  'chart.addRow'({ store }, given) {
    const [charts, chart] = [loadCharts(store), requireChart(given.chart)];
    const model = given.copyOf === undefined ? undefined : requireRow(charts, chart, given.copyOf);
    const taken = takenNames(charts, chart);
    const name = given.name ?? freeName(model?.row ?? chart.rowTitle, taken);
    const row = addRow(store, chart, taken, name, model?.base ?? null);
    chart.columns.forEach((column, index) =>
      saveCell(store, chart, row, column, model?.cells[index]?.value ?? null),
    );
    for (const [column, value] of Object.entries(given.cells)) {
      assertColumn(chart, column);
      saveCell(store, chart, row, column, readCell(charts, chart, column, value));
    }
    return { label: `Add ${name} to ${inChart(chart)}`, value: name };
  },

  'chart.renameRow'(context, given) {
    const [charts, chart] = [loadCharts(context.store), requireChart(given.chart)];
    renameRow(context, charts, chart, requireRow(charts, chart, given.row), given.name);
    return done(`Rename ${given.row} to ${given.name} in ${inChart(chart)}`);
  },

  'chart.removeRow'({ store }, { removed, ...given }) {
    const chart = requireChart(given.chart);
    assertOpen(chart);
    saveRow(store, chart, { ...requireRow(loadCharts(store), chart, given.row), removed });
    assertNotEmpty(loadCharts(store), chart);
    return done(`${removed ? 'Remove' : 'Restore'} ${given.row} in ${inChart(chart)}`);
  },

  'chart.deleteRow'({ store }, given) {
    const chart = requireChart(given.chart);
    const row = requireRow(loadCharts(store), chart, given.row);
    if (!row.added) throw new Refusal(`${row.row} is a shipped row, so it can only be removed.`);
    deleteRow(store, chart, row);
    assertNotEmpty(loadCharts(store), chart);
    return done(`Delete ${row.row} from ${inChart(chart)}`);
  },

  'chart.reset'(context, given) {
    const one = given.chart === undefined ? undefined : requireChart(given.chart);
    const charts = loadCharts(context.store);
    for (const chart of one ? [one] : allCharts()) resetChart(context, charts, chart);
    return done(`Reset ${one ? inChart(one) : 'all charts'}`);
  },

  'chart.export': ({ store }) => setOf(loadCharts(store), allCharts()),

  'chart.import': (context, set) => ({ label: 'Load house rules', value: importSet(context, set) }),
};
