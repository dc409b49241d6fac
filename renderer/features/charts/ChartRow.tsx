import { IconCopy, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Chart, Charts, Row } from '#shared/rules/chart.ts';
import { rowName } from '#shared/rules/charts/cells.ts';
import { call } from '#renderer/core/connection.ts';
import { act } from '#renderer/core/writes.ts';
import { textCodec } from '#renderer/ui/codecs.ts';
import { Field } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { ChartCell } from './ChartCell.tsx';

interface Props {
  charts: Charts;
  chart: Chart;
  row: Row;
  columns: string[];
  onCopied(name: string | undefined): void;
}

const nameCodec = { ...textCodec(rowName), deferred: true };

function origin({ row, base, added }: Row): string | undefined {
  if (added) return base === null ? 'yours' : `yours, from ${base}`;
  return row === base ? undefined : `was ${base}`;
}

export function ChartRow({ charts, chart, row, columns, onCopied }: Props): ReactNode {
  const which = { chart: chart.id, row: row.row };
  return (
    <tr>
      <th scope="row" aria-label={row.row}>
        {chart.open && (row.added || !chart.fixedNames) ? (
          <Field
            label={`Name of ${row.row}`}
            className="quiet"
            size={Math.min(row.row.length + 1, 32)}
            codec={nameCodec}
            binding={{
              key: JSON.stringify(['chart', chart.id, row.row]),
              value: row.row,
              save: (name, _base, run) => call('chart.renameRow', { ...which, name }, run),
            }}
          />
        ) : (
          <span className="name">{row.row}</span>
        )}
        {origin(row) && <span className="mark">{origin(row)}</span>}
      </th>
      {columns.map((column) => (
        <ChartCell key={column} charts={charts} chart={chart} row={row} column={column} />
      ))}
      {chart.open && (
        <td className="tools">
          <IconButton
            label={`Copy ${row.row}`}
            icon={IconCopy}
            onClick={() => act('chart.addRow', { chart: chart.id, copyOf: row.row }).then(onCopied)}
          />
          <IconButton
            label={`Remove ${row.row}`}
            icon={IconTrash}
            onClick={() => act('chart.removeRow', which)}
          />
        </td>
      )}
    </tr>
  );
}
