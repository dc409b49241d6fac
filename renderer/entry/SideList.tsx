import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { kindsIn, type List } from '../../shared/model/kinds.ts';
import { formatNumber } from '../../shared/text/numbers.ts';
import { isFiltered, useLayout } from '../table/layouts.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { createAndOpen, entryPath, LIST_SCREENS, listPath, newName } from '../ui/navigation.ts';
import { useRows } from '../ui/useRows.ts';

const ROW_HEIGHT = 30;
const NO_COLUMNS: string[] = [];

/** The entry's neighbours, filtered and sorted as its table was left. */
export function SideList({ list, currentId }: { list: List; currentId: number }): ReactNode {
  const { query } = useLayout(list);
  const { scroller, total, height, visible } = useRows(query, NO_COLUMNS, ROW_HEIGHT);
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
      <div ref={scroller} className="grow" style={{ overflow: 'auto' }}>
        <div style={{ height, position: 'relative' }}>
          {visible.map(
            ({ row, start }) =>
              row && (
                <a
                  key={row.id}
                  href={`#${entryPath(row.id)}`}
                  className="item clipped"
                  aria-current={row.id === currentId ? 'page' : undefined}
                  style={{ transform: `translateY(${start}px)` }}
                >
                  {row.name}
                </a>
              ),
          )}
        </div>
      </div>
    </nav>
  );
}
