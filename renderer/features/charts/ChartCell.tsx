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
import { readCell } from '#shared/rules/charts/cells.ts';
import { readNumber } from '#shared/text/numbers.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';
import type { Codec } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { ChoiceField, Field, NumberField } from '#renderer/ui/fields.tsx';

interface Props {
  charts: Charts;
  chart: Chart;
  row: Row;
  column: string;
}

function Control({
  charts,
  chart,
  row,
  column,
  standard,
}: Props & { standard: CellValue }): ReactNode {
  const type = columnType(chart, column);
  const label = `${row.row}, ${column}`;
  const bound = <Value extends CellValue | undefined>(value: Value): Binding<Value> => ({
    key: JSON.stringify(['chart', chart.id, row.row, column]),
    value,
    save: (next, _base, run) =>
      call('chart.set', { chart: chart.id, row: row.row, column, value: next ?? '' }, run),
  });
  const text = charts.text(chart, row.row, column);
  if (type.type === 'choice' || type.type === 'row') {
    return (
      <ChoiceField
        label={label}
        binding={bound<string | undefined>(text)}
        options={type.type === 'row' ? charts.rows(type.of) : type.options}
        blank={type.type === 'row' ? 'None' : undefined}
      />
    );
  }
  // Saved on leaving the cell, because each value may work every sheet out again.
  const codec: Codec<CellValue, string> = {
    format: String,
    deferred: true,
    parse: (typed) =>
      typed.trim() === '' && type.type !== 'text'
        ? standard
        : readCell(charts, chart, column, type.type === 'number' ? readNumber(typed) : typed),
  };
  const Box = type.type === 'number' ? NumberField : Field;
  return (
    <Box
      label={label}
      binding={bound<CellValue>(type.type === 'number' ? Number(text) : text)}
      codec={codec}
      title={type.type === 'text' ? text : undefined}
      placeholder={type.type === 'text' ? undefined : String(standard)}
    />
  );
}

export function ChartCell(props: Props): ReactNode {
  const { chart, row, column } = props;
  const index = chart.columns.indexOf(column);
  const { source, edited } = row.cells[index] ?? {};
  const standard = defaultCells(chart, row)[index]?.value ?? '';
  const changed = edited && !row.added;
  return (
    <td
      className={`chart-cell ${changed ? 'edited' : source}`}
      data-type={columnType(chart, column).type}
    >
      <Control {...props} standard={standard} />
      {source === 'book' && <span className="mark">book</span>}
      {changed && (
        <button
          type="button"
          className="plain mark"
          aria-label={`Reset ${row.row}, ${column}`}
          title={`Back to ${standard === '' ? 'nothing' : standard}`}
          onClick={() =>
            void act('chart.set', { chart: chart.id, row: row.row, column, value: null })
          }
        >
          <IconArrowBackUp size={11} /> yours
        </button>
      )}
    </td>
  );
}
