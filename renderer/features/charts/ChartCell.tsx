import { IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  type CellValue,
  type Chart,
  type Charts,
  columnType,
  defaultCells,
  type Row,
} from '#shared/rules/chart.ts';
import { cellField, readCell } from '#shared/rules/charts/cells.ts';
import type { FieldShape } from '#shared/rules/form/field.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';
import { act } from '#renderer/core/writes.ts';
import { BoundControl } from '#renderer/ui/form/BoundControl.tsx';

interface Props {
  charts: Charts;
  chart: Chart;
  row: Row;
  column: string;
}

export function ChartCell({ charts, chart, row, column }: Props): ReactNode {
  const index = chart.columns.indexOf(column);
  const { source, edited } = row.cells[index] ?? {};
  const standard = defaultCells(chart, row)[index]?.value ?? '';
  const cell = { chart: chart.id, row: row.row, column };
  const field = cellField(charts, chart, column);
  const text = charts.text(chart, row.row, column);
  const binding: Binding<CellValue | undefined> = {
    key: JSON.stringify(['chart', chart.id, row.row, column]),
    value: field.type === 'number' ? Number(text) : text,
    save: (value, _base, run) => call('chart.set', { ...cell, value: value ?? '' }, run),
  };
  // Emptying a number or a formula brings back the standard one.
  const initial = field.type === 'number' || field.type === 'dice' ? standard : undefined;
  const changed = edited && !row.added;
  return (
    <td
      className={`chart-cell ${changed ? 'edited' : source}`}
      data-type={columnType(chart, column).type}
    >
      <BoundControl
        field={{ ...field, label: `${row.row}, ${column}`, initial } as FieldShape}
        binding={binding}
        check={(value) => readCell(charts, chart, column, value)}
        // Each value may work every sheet out again.
        deferred
        title={field.type === 'text' ? text : undefined}
      />
      {source === 'book' && <span className="mark">book</span>}
      {changed && (
        <button
          type="button"
          className="plain mark"
          aria-label={`Reset ${row.row}, ${column}`}
          title={`Back to ${standard === '' ? 'nothing' : standard}`}
          onClick={() => void act('chart.set', { ...cell, value: null })}
        >
          <IconArrowBackUp size={11} /> yours
        </button>
      )}
    </td>
  );
}
