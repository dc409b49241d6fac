import { IconColumns } from '@tabler/icons-react';
import { union, xor } from 'es-toolkit';
import { type ReactNode, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import type { List } from '#shared/model/kinds.ts';
import type { Column, ListQuery } from '#shared/model/list.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { RosterTools } from './RosterTools.tsx';
import { NewButtons } from '#renderer/features/templates/index.ts';
import { Empty } from '#renderer/ui/layout.tsx';
import { LIST_SCREENS } from '#renderer/ui/navigation.ts';
import { useRows } from '#renderer/ui/useRows.ts';
import { BulkBar } from './BulkBar.tsx';
import { ColumnMenu } from './ColumnMenu.tsx';
import { Filters } from './Filters.tsx';
import { Grid, ROW_HEIGHT } from './Grid.tsx';
import { isFiltered, keepPosition, positionIn, setLayout, useLayout } from './layouts.ts';
import './list.css';
import { useTicks } from './useTicks.ts';
import { Views } from './Views.tsx';

function EntryList({ list, available }: { list: List; available: Column[] }): ReactNode {
  const { title, counted, first } = LIST_SCREENS[list];
  const { query, columns: picked } = useLayout(list);
  const columns = useMemo(
    () =>
      picked?.flatMap((key) => available.find((column) => column.key === key) ?? []) ??
      available.filter((column) => column.standard),
    [picked, available],
  );
  const keys = columns.map(({ key }) => key);
  const rows = useRows(query, keys, ROW_HEIGHT);
  const ticks = useTicks(query);

  // Until it has its rows, the list is too short to scroll.
  const hasRows = rows.total !== undefined;
  const scrollBack = useEffectEvent(() =>
    rows.scroller.current?.scrollTo({ top: positionIn(query).scrollTop }),
  );
  useLayoutEffect(() => {
    if (hasRows) scrollBack();
  }, [hasRows]);

  function setQuery(next: ListQuery, added?: string): void {
    setLayout({ query: next, columns: added ? union(keys, [added]) : picked });
    rows.scroller.current?.scrollTo({ top: 0 });
  }
  return (
    <div className="screen" style={{ gap: 10 }}>
      <header className="row wrap">
        <h1 className="grow">{title}</h1>
        {list === 'roster' && <RosterTools query={query} />}
        <NewButtons list={list} />
      </header>
      {rows.total === 0 && !rows.stale && !isFiltered(query) ? (
        <Empty title={`No ${counted[1]} yet`} text={first} />
      ) : (
        <>
          <div className="row wrap">
            <Filters query={query} columns={available} onChange={setQuery} />
            <div className="row list-tools">
              <ColumnMenu
                label="Columns"
                icon={IconColumns}
                columns={available.filter(({ key }) => key !== 'name')}
                chosen={keys}
                onPick={(key) => setLayout({ query, columns: xor(keys, [key]) })}
              />
              <Views layout={{ query, columns: keys }} />
            </div>
          </div>
          <Grid
            label={title}
            rows={rows}
            columns={columns}
            sort={query.sort}
            onSort={(sort) => setQuery({ ...query, sort })}
            ticks={ticks}
            onScroll={(scrollTop) => keepPosition(query, { scrollTop })}
          />
          {ticks.ids.size > 0 && <BulkBar list={list} columns={available} ticks={ticks} />}
          <output className="muted small" aria-label="Rows" style={{ margin: '-4px 0 -12px' }}>
            {countOf(rows.total ?? 0, ...counted)}
          </output>
        </>
      )}
    </div>
  );
}

export function ListScreen({ list }: { list: List }): ReactNode {
  const { data: available } = useRead('table.columns', { list });
  return available && <EntryList list={list} available={available} />;
}
