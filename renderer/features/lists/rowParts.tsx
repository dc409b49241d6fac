// What the rows of the table and the cards have in common.
import type { ReactNode } from 'react';
import type { Column, ListPage, ListRow } from '#shared/model/list.ts';
import { entryPath } from '#renderer/ui/navigation.ts';
import type { Rows } from '#renderer/ui/useRows.ts';
import type { World } from './Cell.tsx';
import type { Ticks } from './useTicks.ts';

export interface BodyProps {
  label: string;
  rows: Rows;
  columns: Column[];
  ticks: Ticks;
}

/** None of these changes unless the row does, so that it can be memoized. */
export interface RowProps {
  index: number;
  /** From the top of the list, in pixels. */
  start: number;
  row: ListRow;
  names: ListPage['names'];
  columns: Column[];
  world: World;
  ticked: boolean;
  tabIndex: number;
  onTick: Ticks['toggle'];
}

/** For the rows in view whose page has come. */
export function propsOfRows({ rows, columns, ticks }: BodyProps, world: World): RowProps[] {
  return rows.visible.flatMap(({ row, ...place }) => {
    if (!row) return [];
    const [ticked, tabIndex] = [ticks.ids.has(row.id), place.index === rows.tabStop ? 0 : -1];
    return { ...place, row, columns, world, ticked, tabIndex, onTick: ticks.toggle };
  });
}

export function tickOf({ row, ticked, tabIndex, onTick }: RowProps): ReactNode {
  return (
    <input
      type="checkbox"
      aria-label={`Select ${row.name}`}
      checked={ticked}
      readOnly
      tabIndex={tabIndex}
      onClick={(event) => onTick(row.id, event.shiftKey)}
    />
  );
}

export function nameOf({ row, tabIndex }: RowProps): ReactNode {
  return (
    <>
      <a href={`#${entryPath(row.id)}`} tabIndex={tabIndex} draggable={false}>
        {row.name}
      </a>
      {row.kind === 'pc' && (
        <abbr className="muted small" title="Player character">
          {' '}
          PC
        </abbr>
      )}
    </>
  );
}

export function TickAll({ ticks, total = 0 }: { ticks: Ticks; total?: number }): ReactNode {
  return (
    <input
      type="checkbox"
      aria-label="Select all"
      checked={ticks.ids.size > 0 && ticks.ids.size >= total}
      onChange={(event) => (event.target.checked ? ticks.selectAll() : ticks.clear())}
    />
  );
}
