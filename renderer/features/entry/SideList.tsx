import { IconPlus } from '@tabler/icons-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Link } from 'wouter';
import { kindsIn, type List } from '#shared/model/kinds.ts';
import type { ListQuery } from '#shared/model/list.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { call } from '#renderer/core/connection.ts';
import { complain } from '#renderer/core/writes.ts';
import { isFiltered, useLayout } from '#renderer/features/lists/index.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import {
  createAndOpen,
  entryPath,
  LIST_SCREENS,
  listPath,
  newName,
} from '#renderer/ui/navigation.ts';
import { type Rows, useRows } from '#renderer/ui/useRows.ts';

const ROW_HEIGHT = 30;
const NO_COLUMNS: string[] = [];
/** Finding an entry's place reads every id of its list, so it waits for the page and spares huge lists. */
const SEEK_AFTER_MS = 300;
const MOST_SOUGHT_AMONG = 10_000;

/** Brings an entry that was opened from elsewhere into view. */
function useInView(id: number, query: ListQuery, rows: Rows): void {
  const show = useEffectEvent(
    (ids: number[]) => ids.includes(id) && rows.scrollTo(ids.indexOf(id)),
  );
  const seek = useEffectEvent(() => {
    const { visible, total = 0 } = rows;
    // A narrow window hides the list, and then no row is visible.
    if (visible.length === 0 || visible.some(({ row }) => row?.id === id)) return;
    if (total <= MOST_SOUGHT_AMONG) call('table.ids', { query }).then((ids) => show(ids), complain);
  });
  const loaded = rows.total !== undefined;
  useEffect(() => {
    if (!loaded) return undefined;
    const timer = setTimeout(() => seek(), SEEK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [id, loaded]);
}

/** The entry's neighbours, filtered and sorted as its list was left. */
export function SideList({ list, currentId }: { list: List; currentId: number }): ReactNode {
  const { query } = useLayout(list);
  const rows = useRows(query, NO_COLUMNS, ROW_HEIGHT);
  const { scroller, total, height, visible, tabStop, handlers } = rows;
  useInView(currentId, query, rows);
  const { title } = LIST_SCREENS[list];
  const [kind = 'note'] = kindsIn(list);
  return (
    <nav className="side-list" aria-label={title}>
      <header className="row">
        <Link href={listPath(list)} className="clipped">
          <b>{title}</b>
        </Link>
        <span className="grow muted small">
          {formatNumber(total ?? 0)}
          {isFiltered(query) && ', filtered'}
        </span>
        {kind !== 'custom' && (
          <IconButton label={newName(kind)} icon={IconPlus} onClick={() => createAndOpen(kind)} />
        )}
      </header>
      <div ref={scroller} className="grow" style={{ overflow: 'auto' }} {...handlers}>
        <div style={{ height, position: 'relative' }}>
          {visible.map(
            ({ row, index, start }) =>
              row && (
                <a
                  key={row.id}
                  href={`#${entryPath(row.id)}`}
                  className="item clipped"
                  data-index={index}
                  tabIndex={index === tabStop ? 0 : -1}
                  aria-current={row.id === currentId ? 'page' : undefined}
                  style={{ transform: `translateY(${start}px)` }}
                >
                  <Face entry={row} size={18} />
                  {row.name}
                </a>
              ),
          )}
        </div>
      </div>
    </nav>
  );
}
