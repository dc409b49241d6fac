import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Definition } from '#shared/ownSystems/definition.ts';
import type { Step } from '#shared/ownSystems/steps.ts';
import { readNumber } from '#shared/text/numbers.ts';
import type { Codec } from '#renderer/core/useDraft.ts';
import { AddBox } from '#renderer/ui/AddBox.tsx';
import { Field } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Items, ItemTools } from './lists.tsx';
import type { PaneProps, Part } from './part.ts';
import { TextSetting } from './settings.tsx';

type Cell = string | number;

const nameCodec: Codec<Cell, string> = {
  format: String,
  parse: (typed) => typed.trim(),
  deferred: true,
};
const cellCodec: Codec<Cell, string> = { ...nameCodec, parse: (typed) => readNumber(typed.trim()) };

function ChartSettings({ chart }: { chart: Part<Definition['charts'][number]> }): ReactNode {
  const [columns, rows] = [chart.at('columns'), chart.at('rows')];
  const inEachRow = (step: (row: Step['at']) => Step): Step[] =>
    rows.items().map(({ address }) => step(address));
  const addColumn = (name: string): Promise<unknown> =>
    columns.add(name, ...inEachRow((at) => ({ do: 'add', at, value: 0 })));
  const removeColumn = (place: number): Promise<unknown> =>
    chart.edit(
      { do: 'remove', at: columns.at(place).address },
      ...inEachRow((row) => ({ do: 'remove', at: [...row, place + 1] })),
    );
  return (
    <>
      <div className="form">
        <TextSetting label="Title" part={chart.at('title')} />
        <TextSetting label="Description" blank="None" wide part={chart.at('about')} />
      </div>
      <div className="chart-cells">
        <table className="sheet-table" aria-label={chart.value.title}>
          <thead>
            <tr>
              <th>Row</th>
              {columns.items().map((column, place) => (
                <th key={place}>
                  <span className="row" style={{ gap: 0 }}>
                    <Field
                      label={`Name of column ${place + 1}`}
                      className="quiet"
                      binding={column.binding}
                      codec={nameCodec}
                    />
                    <IconButton
                      label={`Remove the column ${column.value}`}
                      icon={IconX}
                      disabled={columns.value.length === 1}
                      onClick={() => removeColumn(place)}
                    />
                  </span>
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.items().map((row, place) => (
              <tr key={place} className="touchable">
                {row.items().map((cell, at) => (
                  <td key={at}>
                    <Field
                      label={`${columns.value[at - 1] ?? 'Name'} of row ${place + 1}`}
                      binding={cell.binding}
                      codec={at === 0 ? nameCodec : cellCodec}
                    />
                  </td>
                ))}
                <td width={1}>
                  <ItemTools
                    name={`row ${place + 1}`}
                    item={row}
                    count={rows.value.length}
                    fewest={1}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="halves">
        <AddBox
          noun="row"
          entryId={rows.key}
          onAdd={(name) => rows.add([name, ...columns.value.map(() => 0)])}
        />
        <AddBox noun="column" entryId={columns.key} onAdd={addColumn} />
      </div>
    </>
  );
}

export function ChartsPane({ system }: PaneProps): ReactNode {
  return (
    <Card title="Charts">
      <p className="muted">
        The formulas of any sheet can read a chart. <code>lookup</code> finds a row by its name, and{' '}
        <code>band</code> finds the first row whose first column is at least a number.
      </p>
      <Items
        noun="chart"
        list={system.at('charts')}
        create={(id, title) => ({ id, title, columns: ['Value'], rows: [['First', 0]] })}
        summary={({ id, columns }) => <code>{`lookup("${id}", …, "${columns.at(-1)}")`}</code>}
      >
        {(chart) => <ChartSettings chart={chart} />}
      </Items>
    </Card>
  );
}
