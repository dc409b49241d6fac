import { navigate } from 'wouter/use-hash-location';
import type { List } from '../../shared/model/kinds.ts';
import type { Filter, TableQuery } from '../../shared/model/table.ts';
import { Signal, useSignal } from '../core/signal.ts';
import { listPath } from '../ui/navigation.ts';

export interface Layout {
  query: TableQuery;
  /** Undefined until the user picks: then the standard ones show. */
  columns?: string[];
}

/** How each table was left, so that opening an entry and coming back loses nothing. */
const layouts = new Signal<Partial<Record<List, Layout>>>({});

export function useLayout(list: List): Layout {
  return useSignal(layouts)[list] ?? { query: { list } };
}

export function setLayout(layout: Layout): void {
  layouts.set({ ...layouts.get(), [layout.query.list]: layout });
}

export function resetLayouts(): void {
  layouts.set({});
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
