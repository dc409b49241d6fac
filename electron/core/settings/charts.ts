import type { Output } from '#shared/contract/index.ts';
import { Charts } from '#shared/rules/chart.ts';
import type { Store } from '../file/store.ts';
import { chartRowsTable } from '../tables.ts';

export function chartEdits(store: Store): Output<'chart.edits'> {
  return {
    cells: store.rows(
      'SELECT chart, row_name AS "row", column_name AS "column", value FROM chart_edits',
    ),
    rows: store.all(chartRowsTable, {}, 'position').map((stored) => ({
      chart: stored.chart,
      row: stored.row_name,
      base: stored.base,
      added: stored.added === 1,
      removed: stored.removed === 1,
      formerNames: JSON.parse(stored.former_names),
    })),
  };
}

let last: { edits: string; charts: Charts } | undefined;

/** The same object while the edits are the same, since it remembers the rows that it has worked out. */
export function loadCharts(store: Store): Charts {
  const { cells, rows } = chartEdits(store);
  const edits = JSON.stringify([cells, rows]);
  if (last?.edits !== edits) last = { edits, charts: new Charts(cells, rows) };
  return last.charts;
}
