import { Button, SegmentedControl, TextInput } from '@mantine/core';
import { partition } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { type Chart, type Charts, columnType, type Row } from '#shared/rules/chart.ts';
import { isChanged } from '#shared/rules/charts/set.ts';
import { startingWords } from '#shared/text/fold.ts';
import { useWaitingText } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { ChartRow } from './ChartRow.tsx';

const PAGE = 40;

function NewRow({ chart, onAdded }: { chart: Chart; onAdded(name: string): void }): ReactNode {
  const [name, setName] = useWaitingText(
    {
      key: `new row of ${chart.id}`,
      label: `New row of ${chart.title}`,
      message: 'Press Enter in its box to add the row.',
    },
    '',
  );
  async function add(): Promise<void> {
    const added = await act('chart.addRow', { chart: chart.id, name: name.trim() || undefined });
    if (added === undefined) return;
    setName('');
    onAdded(added);
  }
  return (
    <form className="row" onSubmit={submitting(add)}>
      <TextInput
        aria-label="Name of a new row"
        placeholder="Name of a new row"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" variant="default">
        Add row
      </Button>
    </form>
  );
}

function RemovedRows({ chart, rows }: { chart: Chart; rows: Row[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <div className="stack tight">
      <h3>Removed</h3>
      <p className="muted">No longer on offer. Sheets that name one keep its numbers.</p>
      <ul className="bare scrolls" aria-label="Removed rows">
        {rows.map(({ row, added }) => (
          <li key={row} className="row">
            {row}
            <LinkButton
              aria-label={`Restore ${row}`}
              onClick={() => act('chart.removeRow', { chart: chart.id, row, removed: false })}
            >
              Restore
            </LinkButton>
            {added && (
              <LinkButton
                className="danger"
                aria-label={`Delete ${row}`}
                onClick={() => act('chart.deleteRow', { chart: chart.id, row })}
              >
                Delete
              </LinkButton>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A filter that some rows match narrows the chart to those. */
export function ChartCard({
  charts,
  chart,
  filter,
  onClearFilter,
}: {
  charts: Charts;
  chart: Chart;
  filter: string;
  onClearFilter(): void;
}): ReactNode {
  const parts = Object.keys(chart.parts ?? {});
  const [part, setPart] = useState(parts[0] ?? '');
  const [offset, setOffset] = useState(0);
  const [newest, setNewest] = useState<string>();
  const columns = chart.parts?.[part] ?? chart.columns;
  const [removed, listed] = partition(charts.allRows(chart), (row) => row.removed);
  const matches = startingWords(filter);
  const matching = matches(chart.title) ? [] : listed.filter(({ row }) => matches(row));
  const rows = matching.length > 0 ? matching : listed;
  const newestAt = rows.findIndex(({ row }) => row === newest);
  const from = newestAt < 0 ? offset : newestAt - (newestAt % PAGE);

  function show(name: string | undefined): void {
    if (name !== undefined && !matches(name)) onClearFilter();
    setNewest(name);
  }

  return (
    <Card
      title={chart.title}
      tools={
        <Button
          variant="default"
          disabled={![...listed, ...removed.filter(({ added }) => !added)].some(isChanged)}
          onClick={() => void act('chart.reset', { chart: chart.id })}
        >
          Reset this chart
        </Button>
      }
    >
      <p className="muted">{chart.about}</p>
      {parts.length > 0 && (
        <SegmentedControl
          aria-label="Columns"
          size="xs"
          data={parts}
          value={part}
          onChange={setPart}
        />
      )}
      <div className="chart-scroll" data-system={chart.id.split('.')[0]}>
        <table className="sheet-table chart" aria-label={chart.title}>
          <thead>
            <tr>
              <th>{chart.rowTitle}</th>
              {columns.map((column) => (
                <th key={column} className="chart-cell" data-type={columnType(chart, column).type}>
                  <abbr title={chart.spelledOut?.[column]}>{column}</abbr>
                </th>
              ))}
              {chart.open && <td className="tools" />}
            </tr>
          </thead>
          <tbody>
            {rows.slice(from, from + PAGE).map((row) => (
              <ChartRow
                key={row.row}
                charts={charts}
                chart={chart}
                row={row}
                columns={columns}
                onCopied={show}
              />
            ))}
          </tbody>
        </table>
      </div>
      <Pager
        total={rows.length}
        offset={from}
        limit={PAGE}
        onChange={(next) => {
          setNewest(undefined);
          setOffset(next);
        }}
      />
      {chart.open && <NewRow chart={chart} onAdded={show} />}
      <RemovedRows chart={chart} rows={removed} />
    </Card>
  );
}
