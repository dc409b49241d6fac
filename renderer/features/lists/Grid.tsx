import { sumBy } from 'es-toolkit';
import { type CSSProperties, memo, type ReactNode, useMemo } from 'react';
import type { Column, ListPage, ListQuery, ListRow } from '#shared/model/list.ts';
import { showsLevel } from '#shared/rules/vocabulary.ts';
import { useNow, useRealms } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { entryPath } from '#renderer/ui/navigation.ts';
import type { Rows } from '#renderer/ui/useRows.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { cellContent, type World } from './Cell.tsx';
import type { Ticks } from './useTicks.ts';

export const ROW_HEIGHT = 32;
const TICK_WIDTH = 34;

const isNumeric = ({ type }: Column): boolean => type === 'number' || type === 'age';

/** A number must not be cut short, so its column is as wide as the longest in view. */
function widthOf(column: Column, { visible }: Rows): number {
  if (!isNumeric(column)) return column.key === 'realm' ? 140 : 90;
  // An age is stored as the instant of birth.
  const values = column.type === 'age' ? [] : visible.map(({ row }) => row?.cells[column.key] ?? 0);
  const digits = Math.max(0, ...values.map((value) => Number(value).toFixed(0).length));
  return Math.max(48, 26 + 7 * column.label.length, 18 + 10 * digits);
}

interface RowProps {
  index: number;
  row: ListRow | undefined;
  names: ListPage['names'];
  columns: Column[];
  world: World;
  ticked: boolean;
  tabIndex: number;
  onTick: Ticks['toggle'];
}

/** Plain elements only: richer cells made scrolling stall. */
const Row = memo(function Row({
  index,
  row,
  names,
  columns,
  world,
  ticked,
  tabIndex,
  onTick,
}: RowProps): ReactNode {
  const style = { transform: `translateY(${index * ROW_HEIGHT}px)` };
  if (!row) return <div role="row" aria-hidden style={style} />;
  return (
    <div
      role="row"
      aria-rowindex={index + 2}
      data-index={index}
      className={ticked ? 'ticked' : undefined}
      style={style}
    >
      <div role="cell">
        <input
          type="checkbox"
          aria-label={`Select ${row.name}`}
          checked={ticked}
          readOnly
          tabIndex={tabIndex}
          onClick={(event) => onTick(row.id, event.shiftKey)}
        />
      </div>
      <div role="rowheader">
        <a href={`#${entryPath(row.id)}`} tabIndex={tabIndex}>
          {row.name}
        </a>
        {row.kind === 'pc' && (
          <abbr className="muted small" title="Player character">
            {' '}
            PC
          </abbr>
        )}
      </div>
      {columns.map((column) => (
        <div key={column.key} role="cell" className={isNumeric(column) ? 'numeric' : undefined}>
          {cellContent({ row, column, names, world, tabIndex })}
        </div>
      ))}
    </div>
  );
});

interface Props {
  label: string;
  rows: Rows;
  columns: Column[];
  sort: ListQuery['sort'];
  onSort(sort: ListQuery['sort']): void;
  ticks: Ticks;
  onScroll(scrollTop: number): void;
}

const NAME: Column = { key: 'name', label: 'Name', group: '', type: 'text' };

export function Grid({
  label,
  rows,
  columns,
  sort = { key: NAME.key },
  onSort,
  ticks,
  onScroll,
}: Props): ReactNode {
  const [now, calendar, realms] = [useNow(), useCalendar(), useRealms()];
  const scale = useVocabulary().level;
  const world = useMemo(
    () => ({
      now,
      calendar,
      levels: new Map(
        realms.filter((realm) => showsLevel(scale, realm)).map(({ id, level }) => [id, level]),
      ),
    }),
    [now, calendar, realms, scale],
  );
  const tracks = columns.map(
    (column) => `minmax(${widthOf(column, rows)}px, ${isNumeric(column) ? 0.4 : 1.1}fr)`,
  );
  const style = {
    '--columns': `${TICK_WIDTH}px minmax(150px, 1.4fr) ${tracks.join(' ')}`,
    minWidth: TICK_WIDTH + 150 + sumBy(columns, (column) => widthOf(column, rows)),
  } as CSSProperties;

  function heading(column: Column): ReactNode {
    const active = sort.key === column.key;
    // The highest stat is what one looks for first.
    const descending = active ? !sort.descending : column.type === 'number';
    const order = sort.descending ? 'descending' : 'ascending';
    return (
      <div
        key={column.key}
        role="columnheader"
        aria-sort={active ? order : undefined}
        className={isNumeric(column) ? 'numeric' : undefined}
      >
        <button
          type="button"
          className="plain"
          title={`Sort by ${column.title ?? column.label}`}
          onClick={() => onSort({ key: column.key, descending })}
        >
          {column.label}
          {active && <span aria-hidden>{sort.descending ? '↓' : '↑'}</span>}
        </button>
      </div>
    );
  }

  return (
    <div
      ref={rows.scroller}
      className="card grid"
      {...rows.handlers}
      onScroll={({ currentTarget }) => onScroll(currentTarget.scrollTop)}
    >
      <div role="table" aria-label={label} aria-rowcount={(rows.total ?? 0) + 1} style={style}>
        <div role="row" className="head" aria-rowindex={1}>
          <div role="columnheader">
            <input
              type="checkbox"
              aria-label="Select all"
              checked={ticks.ids.size > 0 && ticks.ids.size >= (rows.total ?? 0)}
              onChange={(event) => (event.target.checked ? ticks.selectAll() : ticks.clear())}
            />
          </div>
          {[NAME, ...columns].map(heading)}
        </div>
        <div role="rowgroup" className="body" style={{ height: rows.height }}>
          {rows.visible.map(({ index, row, names }) => (
            <Row
              key={index}
              index={index}
              row={row}
              names={names}
              columns={columns}
              world={world}
              ticked={row !== undefined && ticks.ids.has(row.id)}
              tabIndex={index === rows.tabStop ? 0 : -1}
              onTick={ticks.toggle}
            />
          ))}
        </div>
      </div>
      {rows.total === 0 && <p className="empty muted">Nothing passes these filters.</p>}
    </div>
  );
}
