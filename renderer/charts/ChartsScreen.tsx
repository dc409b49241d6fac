import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Chart, Charts } from '../../shared/rules/chart.ts';
import { wholeNumber } from '../../shared/values.ts';
import { charts as allCharts } from '../../shared/rules/registry.ts';
import type { Binding } from '../core/bindings.ts';
import { call } from '../core/connection.ts';
import { useCharts } from '../core/reads.ts';
import type { Codec } from '../core/useDraft.ts';
import { numberCodec } from '../ui/codecs.ts';
import { NumberField } from '../ui/fields.tsx';
import { SourceMark } from '../ui/layout.tsx';
import './charts.css';

const defaults = new Charts();

function ChartCell({
  chart,
  row,
  column,
  charts,
}: {
  chart: Chart;
  row: string;
  column: string;
  charts: Charts;
}): ReactNode {
  const cell = charts.cell(chart, row, column);
  const standard = defaults.cell(chart, row, column).value;
  const number = numberCodec(wholeNumber(column, chart.min, chart.max));
  // Saved on leaving the cell, because each value works every sheet out again.
  const codec: Codec<number, string> = {
    ...number,
    deferred: true,
    parse: (typed) => (typed.trim() === '' ? standard : number.parse(typed)),
  };
  const binding: Binding<number> = {
    key: JSON.stringify(['chart', chart.id, row, column]),
    value: cell.value,
    save: (value, _base, run) => call('chart.set', { chart: chart.id, row, column, value }, run),
  };
  return (
    <td
      className={`chart-cell ${cell.edited ? 'edited' : cell.source}`}
      title={cell.edited ? `Your value; the default is ${standard}` : undefined}
    >
      <NumberField
        label={`${row}, ${column}`}
        binding={binding}
        codec={codec}
        placeholder={String(standard)}
      />
      <SourceMark house={cell.source === 'house'} />
    </td>
  );
}

function ChartTable({ chart }: { chart: Chart }): ReactNode {
  const charts = useCharts();
  return (
    <div
      className="card stack"
      style={{ maxWidth: chart.columns.length === 1 ? 460 : undefined, overflowX: 'auto' }}
    >
      <p className="muted">{chart.about}</p>
      <table className="sheet-table" aria-label={chart.title}>
        <thead>
          <tr>
            <th>{chart.rowTitle}</th>
            {chart.columns.map((column) => (
              <th key={column} className="chart-cell">
                <abbr title={chart.spelledOut?.[column]}>{column}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...chart.rows.keys()].map((row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {chart.columns.map((column) => (
                <ChartCell key={column} chart={chart} row={row} column={column} charts={charts} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function ChartsScreen(): ReactNode {
  return (
    <div className="screen">
      <header>
        <h1>Charts</h1>
        <p className="muted">
          Our copy of the book has lost its charts. Cells that its text gives away are marked{' '}
          <SourceMark house={false} />, and our defaults and your edits <SourceMark house />. Empty
          a cell to put its default back.
        </p>
      </header>
      <Tabs defaultValue={allCharts[0]?.id} keepMounted={false}>
        <Tabs.List mb="sm">
          {allCharts.map(({ id, title }) => (
            <Tabs.Tab key={id} value={id}>
              {title}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {allCharts.map((chart) => (
          <Tabs.Panel key={chart.id} value={chart.id}>
            <ChartTable chart={chart} />
          </Tabs.Panel>
        ))}
      </Tabs>
    </div>
  );
}
