import { useMemo } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { List } from '../../shared/model/kinds.ts';
import type { Filter, TableQuery } from '../../shared/model/table.ts';
import { Signal, useSignal } from '../core/signal.ts';
import { useSystemIds } from '../systems/inSight.ts';
import { systemViews } from '../systems/registry.ts';
import { listPath } from '../ui/navigation.ts';

export interface Layout {
  query: TableQuery;
  /** Undefined until the user picks: then the standard ones show. */
  columns?: string[];
}

/** How each table was left, so that opening an entry and coming back loses nothing. */
const layouts = new Signal<Partial<Record<List, Layout>>>({});

/** Where the user was in a table. It holds only for the rows of the same filters. */
interface Position {
  filters: string;
  ticked: ReadonlySet<number>;
  scrollTop: number;
}

const positions = new Map<List, Position>();

export const filtersOf = ({ text, filters }: TableQuery): string =>
  JSON.stringify([text ?? '', filters ?? []]);

export function positionIn(query: TableQuery): Position {
  const [left, filters] = [positions.get(query.list), filtersOf(query)];
  return left?.filters === filters ? left : { filters, ticked: new Set(), scrollTop: 0 };
}

export function keepPosition(query: TableQuery, change: Partial<Position>): void {
  positions.set(query.list, { ...positionIn(query), ...change });
}

/** A filter or an order of a rule system that is off would work unseen, so it is left out. */
export function useLayout(list: List): Layout {
  const layout = useSignal(layouts)[list];
  const on = useSystemIds();
  return useMemo(() => {
    if (!layout) return { query: { list } };
    const off = systemViews.filter(({ id }) => !on.includes(id));
    const inSight = ({ key }: { key: string }): boolean =>
      !off.some(({ id }) => key.startsWith(`${id}.`));
    const { filters, sort } = layout.query;
    const query = {
      filters: filters?.filter(inSight),
      sort: sort && inSight(sort) ? sort : undefined,
    };
    return { ...layout, query: { ...layout.query, ...query } };
  }, [layout, list, on]);
}

export function setLayout(layout: Layout): void {
  layouts.set({ ...layouts.get(), [layout.query.list]: layout });
}

export function resetLayouts(): void {
  layouts.set({});
  positions.clear();
}

export function showFiltered(list: List, filter: Filter): void {
  setLayout({ ...layouts.get()[list], query: { list, filters: [filter] } });
  navigate(listPath(list));
}

export function isFiltered({ text, filters = [] }: TableQuery): boolean {
  return (
    Boolean(text) ||
    filters.some(({ anyOf, min, max }) => anyOf?.length || min !== undefined || max !== undefined)
  );
}
