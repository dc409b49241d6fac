import { Refusal } from '../../../shared/refusal.ts';
import { type ChartEdit, Charts } from '../../../shared/rules/chart.ts';
import { readCell } from '../../../shared/rules/charts/cells.ts';
import { charts } from '../../../shared/rules/registry.ts';
import type { Store } from '../file/store.ts';
import { done, type Handlers } from '../handler.ts';

function chartEdits(store: Store): ChartEdit[] {
  return store.rows(
    'SELECT chart, row_name AS "row", column_name AS "column", value FROM chart_cells',
  );
}

export function loadCharts(store: Store): Charts {
  return new Charts(chartEdits(store));
}

export const chartHandlers: Handlers<'chart.'> = {
  'chart.edits': ({ store }) => chartEdits(store),

  'chart.set'({ store }, { chart: id, row, column, value }) {
    const chart = charts.find((known) => known.id === id);
    if (!chart?.rows.has(row) || !chart.columns.includes(column)) {
      throw new Refusal(`There is no cell "${row}", "${column}" in a chart named "${id}".`);
    }
    store.run(
      'DELETE FROM chart_cells WHERE chart = ? AND row_name = ? AND column_name = ?',
      id,
      row,
      column,
    );
    if (value !== null && value !== new Charts().cell(chart, row, column).value) {
      store.run(
        'INSERT INTO chart_cells VALUES (?, ?, ?, ?)',
        id,
        row,
        column,
        readCell(loadCharts(store), chart, column, value),
      );
    }
    return done(
      `${value === null ? 'Reset' : 'Change'} ${row}, ${column} in the chart "${chart.title}"`,
    );
  },
};
