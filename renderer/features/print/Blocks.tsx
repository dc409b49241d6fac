import { Fragment, type ReactNode } from 'react';
import type { Cell, PrintBlock, PrintedValue } from '#shared/rules/print.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';

const isNumeric = (cell: Cell | undefined): boolean =>
  cell !== undefined && typeof cell !== 'string';

function show(cell: Cell | undefined, live = false): ReactNode {
  if (typeof cell === 'object')
    return live ? <FigureValue figure={cell} /> : formatNumber(cell.value);
  return typeof cell === 'number' ? formatNumber(cell) : cell;
}

/** A row as a labelled value: "Sword (Skill 60, Damage 2d6)". */
function inline(columns: string[], [first, ...rest]: Cell[], live: boolean): ReactNode {
  const filled = rest.flatMap((cell, index) =>
    cell === '' ? [] : { cell, column: columns[index + 1] },
  );
  return (
    <>
      {show(first, live)}
      {filled.map(({ cell, column }, index) => (
        <Fragment key={index}>
          {index === 0 ? ' (' : ', '}
          <span className="label">{column}</span> {show(cell, live)}
          {index === filled.length - 1 && ')'}
        </Fragment>
      ))}
    </>
  );
}

function items(block: PrintBlock, live: boolean): ReactNode[] {
  if ('text' in block) return [block.text];
  if ('rows' in block) return block.rows.map((row) => inline(block.columns, row, live));
  return block.values
    .filter(({ value }) => value !== undefined)
    .map(({ label, value, note }, index) => (
      <span key={index} className="pair">
        <span className="label" title={note}>
          {label}
        </span>{' '}
        {show(value, live)}
      </span>
    ));
}

/** One running paragraph. With `live`, its figures open their breakdowns. */
export function RunningBlock({
  block,
  live = false,
}: {
  block: PrintBlock;
  live?: boolean;
}): ReactNode {
  return (
    <div className="run-in">
      <b>{block.title}</b>{' '}
      {items(block, live).map((item, index) => (
        <Fragment key={index}>
          {index > 0 && ' · '}
          {item}
        </Fragment>
      ))}
    </div>
  );
}

function Boxes({ values }: { values: PrintedValue[] }): ReactNode {
  return (
    <div className="boxes">
      {values.map(({ label, value, note }, index) => (
        <div key={index} data-words={typeof value === 'string' || undefined}>
          <span>{label}</span>
          <b>{show(value)}</b>
          <small>{note}</small>
        </div>
      ))}
    </div>
  );
}

/** A longer table with few enough columns is cut in two, side by side. */
const LONG_TABLE = { rows: 8, columns: 5 };

function Tables({ columns, rows }: { columns: string[]; rows: Cell[][] }): ReactNode {
  const half = Math.ceil(rows.length / 2);
  const splits = rows.length > LONG_TABLE.rows && columns.length <= LONG_TABLE.columns;
  const align = (index: number): string | undefined =>
    rows.some((row) => isNumeric(row[index])) ? 'numeric' : undefined;
  const aligns = columns.map((_, index) => align(index));
  return (
    <div className="tables">
      {(splits ? [rows.slice(0, half), rows.slice(half)] : [rows]).map((part, side) => (
        <table key={side}>
          <thead>
            <tr>
              {columns.map((column, index) => (
                <th key={index} className={aligns[index]}>
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {part.map((row, line) => (
              <tr key={line}>
                {row.map((cell, index) => (
                  <td key={index} className={aligns[index]}>
                    {show(cell)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

export function FullBlock({ block }: { block: PrintBlock }): ReactNode {
  if ('text' in block) return <RunningBlock block={block} />;
  return (
    <div className="full-block">
      <h3>{block.title}</h3>
      {'rows' in block ? <Tables {...block} /> : <Boxes values={block.values} />}
    </div>
  );
}
