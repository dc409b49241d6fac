import { Button } from '@mantine/core';
import { IconArrowsSort, IconColumns, IconLayoutGrid, IconList } from '@tabler/icons-react';
import { xor } from 'es-toolkit';
import { memo, type ReactNode } from 'react';
import type { List } from '#shared/model/kinds.ts';
import type { Column, ListQuery } from '#shared/model/list.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { arrangement, keepArrangement } from '#renderer/ui/arrangement.ts';
import { ColumnMenu } from './ColumnMenu.tsx';
import { Filters } from './Filters.tsx';
import { changeQuery, nextSort, queryOf, setColumns } from './layouts.ts';
import { Views } from './Views.tsx';

interface Props {
  available: Column[];
  /** The keys of the columns on show. */
  shown: string[];
  asCards: boolean;
}

const Looks = memo(function Looks({
  list,
  available,
  shown,
  asCards,
}: Props & { list: List }): ReactNode {
  function sortBy(key: string): void {
    const column = available.find((other) => other.key === key);
    if (column) changeQuery(list, { sort: nextSort(queryOf(list), column) });
  }
  return (
    <div className="row list-tools">
      {asCards && (
        <ColumnMenu label="Sort" icon={IconArrowsSort} columns={available} onPick={sortBy} />
      )}
      <ColumnMenu
        label="Columns"
        icon={IconColumns}
        columns={available.filter(({ key }) => key !== 'name')}
        chosen={shown}
        onPick={(key) => setColumns(list, xor(shown, [key]))}
      />
      <Views list={list} columns={shown} />
      <IconButton
        large
        label={asCards ? 'Show as a table' : 'Show as cards'}
        icon={asCards ? IconList : IconLayoutGrid}
        onClick={() =>
          keepArrangement({ cardLists: xor(arrangement.get().cardLists ?? [], [list]) })
        }
      />
    </div>
  );
});

/** It and its parts are memoized, because drawing them takes longer than drawing the rows. */
export const Toolbar = memo(function Toolbar({
  query,
  ...looks
}: Props & { query: ListQuery }): ReactNode {
  const { list, text = '', filters } = query;
  return (
    <div className="row wrap list-toolbar">
      <input
        className="input"
        aria-label="Filter by name"
        placeholder="Find by name"
        maxLength={500}
        value={text}
        onChange={(event) => changeQuery(list, { text: event.target.value })}
      />
      <Filters list={list} filters={filters} columns={looks.available} shown={looks.shown} />
      {Boolean(text || filters?.length) && (
        <Button
          variant="subtle"
          onClick={() => changeQuery(list, { text: undefined, filters: undefined })}
        >
          Clear filters
        </Button>
      )}
      <Looks list={list} {...looks} />
    </div>
  );
});
