import { useMemo } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { List } from '#shared/model/kinds.ts';
import type { Column, Filter, ListQuery } from '#shared/model/list.ts';
import { campaignSignal, useSignal } from '#renderer/core/signal.ts';
import { useSystemIds } from '#renderer/core/systems.ts';
import { listPath } from '#renderer/ui/navigation.ts';
import { systemIds } from '#shared/rules/loadedSystems.ts';

export interface Layout {
  query: ListQuery;
  /** Undefined until the user picks: then the standard ones show. */
  columns?: string[];
}

/** How each list was left, so that opening an entry and coming back loses nothing. */
const layouts = campaignSignal<Partial<Record<List, Layout>>>({});

/** Where the user was in a list. It holds only for the rows of the same filters. */
interface Position {
  filters: string;
  ticked: ReadonlySet<number>;
  scrollTop: number;
}

const positions = campaignSignal<Partial<Record<List, Position>>>({});

export const filtersOf = ({ text, filters }: ListQuery): string =>
  JSON.stringify([text ?? '', filters ?? []]);

export function positionIn(query: ListQuery): Position {
  const [left, filters] = [positions.get()[query.list], filtersOf(query)];
  return left?.filters === filters ? left : { filters, ticked: new Set(), scrollTop: 0 };
}

export function keepPosition(query: ListQuery, change: Partial<Position>): void {
  positions.set({ ...positions.get(), [query.list]: { ...positionIn(query), ...change } });
}

const isOffered = (key: string, on: string[]): boolean =>
  systemIds().every((system) => on.includes(system) || !key.startsWith(`${system}.`));

/** A filter or an order of a rule system that is off would work unseen, so it is left out. */
export function useLayout(list: List): Layout {
  const layout = useSignal(layouts)[list];
  const on = useSystemIds();
  const { text, filters: stored, sort } = layout?.query ?? {};
  // The same filters stay the same array, so that sorting or typing a name does not redraw them.
  const filters = useMemo(() => stored?.filter(({ key }) => isOffered(key, on)), [stored, on]);
  return useMemo(
    () => ({
      query: { list, text, filters, sort: sort && isOffered(sort.key, on) ? sort : undefined },
      columns: layout?.columns,
    }),
    [list, text, filters, sort, on, layout?.columns],
  );
}

export const queryOf = (list: List): ListQuery => layouts.get()[list]?.query ?? { list };

export function changeQuery(list: List, change: Partial<ListQuery>): void {
  keepPosition(queryOf(list), { scrollTop: 0 });
  setLayout({ ...layouts.get()[list], query: { ...queryOf(list), ...change } });
}

/** The same column again turns the order round. The highest stat is what one looks for first. */
export function nextSort(
  { sort = { key: 'name' } }: ListQuery,
  { key, type }: Column,
): ListQuery['sort'] {
  return { key, descending: sort.key === key ? !sort.descending : type === 'number' };
}

export function setColumns(list: List, columns: string[]): void {
  setLayout({ query: queryOf(list), columns });
}

export function setLayout(layout: Layout): void {
  layouts.set({ ...layouts.get(), [layout.query.list]: layout });
}

export function showFiltered(list: List, filter: Filter): void {
  setLayout({ ...layouts.get()[list], query: { list, filters: [filter] } });
  navigate(listPath(list));
}

export function isFiltered({ text, filters = [] }: ListQuery): boolean {
  return (
    Boolean(text) ||
    filters.some(({ anyOf, min, max }) => anyOf?.length || min !== undefined || max !== undefined)
  );
}
