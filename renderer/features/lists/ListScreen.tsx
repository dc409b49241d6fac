import { useElementSize } from '@mantine/hooks';
import {
  type DragEvent,
  memo,
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import type { List } from '#shared/model/kinds.ts';
import type { Column, ListQuery } from '#shared/model/list.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { usePartOf } from '#renderer/core/signal.ts';
import { NewButtons } from '#renderer/features/templates/index.ts';
import { arrangement } from '#renderer/ui/arrangement.ts';
import { dragEntries, entryAt } from '#renderer/ui/entryDrag.ts';
import { Empty } from '#renderer/ui/layout.tsx';
import { LIST_SCREENS } from '#renderer/ui/navigation.ts';
import { useRows } from '#renderer/ui/useRows.ts';
import { BulkBar } from './BulkBar.tsx';
import { CARD, Cards } from './Cards.tsx';
import { Grid, ROW_HEIGHT } from './Grid.tsx';
import { isFiltered, keepPosition, positionIn, useLayout } from './layouts.ts';
import './list.css';
import { RosterTools } from './RosterTools.tsx';
import { TickAll } from './rowParts.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useTicks } from './useTicks.ts';

// Neither changes as the rows arrive or scroll.
const WaysToAdd = memo(NewButtons);
const Tools = memo(RosterTools);

function onlyKind({ filters }: ListQuery): string | undefined {
  const kinds = filters?.find(({ key }) => key === 'kind')?.anyOf;
  return kinds?.length === 1 ? String(kinds[0]) : undefined;
}

function EntryList({ list, available }: { list: List; available: Column[] }): ReactNode {
  const { icon, counted, first } = LIST_SCREENS[list];
  const { query, columns: picked } = useLayout(list);
  const title = (list === 'custom' && onlyKind(query)) || LIST_SCREENS[list].title;
  const columns = useMemo(
    () =>
      picked?.flatMap((key) => available.find((column) => column.key === key) ?? []) ??
      available.filter((column) => column.standard),
    [picked, available],
  );
  const keys = useMemo(() => columns.map(({ key }) => key), [columns]);
  const asCards = usePartOf(arrangement, ({ cardLists }) => cardLists?.includes(list) ?? false);
  const { ref: ruler, width } = useElementSize();
  const across = asCards ? Math.max(1, Math.floor(width / CARD.minWidth)) : 1;
  const rows = useRows(query, keys, asCards ? CARD.height : ROW_HEIGHT, across);
  const ticks = useTicks(query);
  const isEmpty = rows.total === 0 && !rows.stale && !isFiltered(query);

  // Until it has its rows and its width, the list is not as tall as it will be.
  const isLaidOut = rows.total !== undefined && (width > 0 || !asCards);
  const scrolled = useRef(0);
  const scrollBack = useEffectEvent(() => {
    const [scroller, { scrollTop }] = [rows.scroller.current, positionIn(query)];
    // Scrolling lays the page out, which is not worth doing for nothing.
    if (scroller && scrollTop !== scrolled.current) scroller.scrollTop = scrollTop;
  });
  useLayoutEffect(() => {
    if (isLaidOut) scrollBack();
  }, [isLaidOut, query]);

  function dragTicked(event: DragEvent): void {
    if (!ticks.ids.has(entryAt(event.target) ?? 0)) return;
    event.stopPropagation();
    dragEntries(event.dataTransfer, [...ticks.ids]);
  }

  const body = { label: title, rows, columns, ticks };
  return (
    <div className="screen list" data-ticking={ticks.ids.size > 0 || undefined}>
      <header className="row wrap">
        <h1 className="grow">{title}</h1>
        {['roster', 'bestiary'].includes(list) && <Tools query={query} />}
        {rows.total !== undefined && !isEmpty && <WaysToAdd list={list} />}
      </header>
      {isEmpty ? (
        <Empty icon={icon} title={`No ${counted[1]} yet`} text={first}>
          <div className="row wrap">
            <WaysToAdd list={list} />
          </div>
        </Empty>
      ) : (
        <>
          <Toolbar query={query} available={available} shown={keys} asCards={asCards} />
          <div
            ref={rows.scroller}
            className={asCards ? 'entry-cards' : 'card grid'}
            {...rows.handlers}
            onDragStart={dragTicked}
            onScroll={({ currentTarget: { scrollTop } }) => {
              scrolled.current = scrollTop;
              keepPosition(query, { scrollTop });
            }}
          >
            {asCards ? (
              <Cards {...body} across={across} ref={ruler} />
            ) : (
              <Grid {...body} query={query} />
            )}
            {rows.total === 0 && <p className="empty muted">Nothing passes these filters.</p>}
          </div>
          {ticks.ids.size > 0 && <BulkBar list={list} columns={available} ticks={ticks} />}
          <footer className="row muted small">
            <output aria-label="Rows">{countOf(rows.total ?? 0, ...counted)}</output>
            {asCards && (
              <label className="row">
                <TickAll ticks={ticks} total={rows.total} /> Select all
              </label>
            )}
          </footer>
        </>
      )}
    </div>
  );
}

export function ListScreen({ list }: { list: List }): ReactNode {
  const { data: available } = useRead('table.columns', { list });
  return available && <EntryList list={list} available={available} />;
}
