import { sumBy } from 'es-toolkit';
import { type CSSProperties, memo, type ReactNode, useState } from 'react';
import type { Column, ListQuery } from '#shared/model/list.ts';
import { entryHandle } from '#renderer/ui/entryDrag.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import type { Rows } from '#renderer/ui/useRows.ts';
import { cellContent, headingOf, isNumeric, useWorld } from './Cell.tsx';
import type { EditedCell } from './CellEditor.tsx';
import { changeQuery, nextSort } from './layouts.ts';
import {
  type BodyProps,
  nameOf,
  propsOfRows,
  type RowProps,
  TickAll,
  tickOf,
} from './rowParts.tsx';

const CellEditor = onDemand(async () => (await import('./CellEditor.tsx')).CellEditor);

export const ROW_HEIGHT = 34;
const TICK_WIDTH = 34;
const NAME_WIDTH = 190;

const isEditable = ({ key }: Column): boolean =>
  ['realm', 'place', 'tags'].includes(key) || key.startsWith('field.');

/** A number must not be cut short, so its column is as wide as the longest in view. */
function widthOf(column: Column, { visible }: Rows): number {
  if (!isNumeric(column)) return column.key === 'realm' ? 140 : 90;
  // An age is stored as the instant of birth.
  const values = column.type === 'age' ? [] : visible.map(({ row }) => row?.cells[column.key] ?? 0);
  const digits = Math.max(0, ...values.map((value) => Number(value).toFixed(0).length));
  return Math.max(48, 26 + 7 * headingOf(column).length, 18 + 10 * digits);
}

/** Plain elements only: richer cells made scrolling stall. */
const Row = memo(function Row(props: RowProps & { onEdit(cell: EditedCell): void }): ReactNode {
  const { index, start, row, names, columns, world, ticked, tabIndex, onEdit } = props;
  return (
    <div
      role="row"
      aria-rowindex={index + 2}
      data-index={index}
      className={ticked ? 'ticked' : undefined}
      style={{ transform: `translateY(${start}px)` }}
      {...entryHandle(row.id)}
    >
      <div role="cell">{tickOf(props)}</div>
      <div role="rowheader">
        <Face entry={row} />
        {nameOf(props)}
      </div>
      {columns.map((column) => {
        const content = cellContent({ row, column, names, world, tabIndex });
        return (
          <div key={column.key} role="cell" className={isNumeric(column) ? 'numeric' : undefined}>
            {isEditable(column) ? (
              <button
                type="button"
                className="plain editable"
                title={`Edit ${column.label}`}
                aria-haspopup="dialog"
                tabIndex={tabIndex}
                onClick={({ currentTarget: button }) => onEdit({ id: row.id, column, button })}
              >
                {content}
              </button>
            ) : (
              content
            )}
          </div>
        );
      })}
    </div>
  );
});

const NAME: Column = { key: 'name', label: 'Name', group: '', type: 'text' };

export function Grid(props: BodyProps & { query: ListQuery }): ReactNode {
  const { label, query, rows, columns } = props;
  const { sort = { key: NAME.key } } = query;
  const world = useWorld();
  const [edited, setEdited] = useState<EditedCell>();
  const tracks = columns.map(
    (column) => `minmax(${widthOf(column, rows)}px, ${isNumeric(column) ? 0.4 : 1.1}fr)`,
  );
  const style = {
    '--columns': `${TICK_WIDTH}px minmax(${NAME_WIDTH}px, 1.6fr) ${tracks.join(' ')}`,
    minWidth: TICK_WIDTH + NAME_WIDTH + sumBy(columns, (column) => widthOf(column, rows)),
  } as CSSProperties;

  function heading(column: Column): ReactNode {
    const active = sort.key === column.key;
    const order = sort.descending ? 'descending' : 'ascending';
    return (
      <div
        key={column.key}
        role="columnheader"
        data-system={column.key.split('.')[0]}
        aria-sort={active ? order : undefined}
        className={isNumeric(column) ? 'numeric' : undefined}
      >
        <button
          type="button"
          className="plain"
          title={`Sort by ${column.title ?? column.label}`}
          onClick={() => changeQuery(query.list, { sort: nextSort(query, column) })}
        >
          {headingOf(column)}
          {active && <span aria-hidden>{sort.descending ? '↓' : '↑'}</span>}
        </button>
      </div>
    );
  }

  return (
    <>
      <div role="table" aria-label={label} aria-rowcount={(rows.total ?? 0) + 1} style={style}>
        <div role="row" className="head" aria-rowindex={1}>
          <div role="columnheader">
            <TickAll ticks={props.ticks} total={rows.total} />
          </div>
          {[NAME, ...columns].map(heading)}
        </div>
        <div role="rowgroup" className="body" style={{ height: rows.height }}>
          {propsOfRows(props, world).map((row) => (
            <Row key={row.index} {...row} onEdit={setEdited} />
          ))}
        </div>
      </div>
      {edited && (
        <CellEditor
          key={`${edited.id} ${edited.column.key}`}
          {...edited}
          // A click on another cell opens that one before this one has closed.
          onClose={() => setEdited((open) => (open === edited ? undefined : open))}
        />
      )}
    </>
  );
}
