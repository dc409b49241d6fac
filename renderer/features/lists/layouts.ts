import { useMemo } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { List } from '#shared/model/kinds.ts';
import type { Filter, ListQuery } from '#shared/model/list.ts';
import { Signal, useSignal } from '#renderer/core/signal.ts';
import { useSystemIds } from '#renderer/core/systems.ts';
import { listPath } from '#renderer/ui/navigation.ts';
import { systemIds } from '#shared/rules/loadedSystems.ts';

export interface Layout {
  query: ListQuery;
  /** Undefined until the user picks: then the standard ones show. */
  columns?: string[];
}

/** How each list was left, so that opening an entry and coming back loses nothing. */
const layouts = new Signal<Partial<Record<List, Layout>>>({});

/** Where the user was in a list. It holds only for the rows of the same filters. */
interface Position {
  filters: string;
  ticked: ReadonlySet<number>;
  scrollTop: number;
}

const positions = new Map<List, Position>();

export const filtersOf = ({ text, filters }: ListQuery): string =>
  JSON.stringify([text ?? '', filters ?? []]);

export function positionIn(query: ListQuery): Position {
  const [left, filters] = [positions.get(query.list), filtersOf(query)];
  return left?.filters === filters ? left : { filters, ticked: new Set(), scrollTop: 0 };
}

export function keepPosition(query: ListQuery, change: Partial<Position>): void {
  positions.set(query.list, { ...positionIn(query), ...change });
}

/** A filter or an order of a rule system that is off would work unseen, so it is left out. */
export function useLayout(list: List): Layout {
  const layout = useSignal(layouts)[list];
  const on = useSystemIds();
  return useMemo(() => {
    if (!layout) return { query: { list } };
    const off = systemIds().filter((system) => !on.includes(system));
    const isOffered = ({ key }: { key: string }): boolean =>
      !off.some((system) => key.startsWith(`${system}.`));
    const { filters, sort } = layout.query;
    const query = {
      filters: filters?.filter(isOffered),
      sort: sort && isOffered(sort) ? sort : undefined,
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

export function isFiltered({ text, filters = [] }: ListQuery): boolean {
  return (
    Boolean(text) ||
    filters.some(({ anyOf, min, max }) => anyOf?.length || min !== undefined || max !== undefined)
  );
}
