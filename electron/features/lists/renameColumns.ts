import type { ViewLayout } from '#shared/model/list.ts';
import type { Store } from '#electron/core/file/store.ts';
import { viewsTable } from './tables.ts';

/** Makes the saved views follow columns that have other keys now. */
export function renameColumns(store: Store, keys: Map<string, string>): void {
  if (keys.size === 0) return;
  const renamed = (key: string): string => keys.get(key) ?? key;
  for (const { list, name, layout } of store.all(viewsTable)) {
    const { query, columns }: ViewLayout = JSON.parse(layout);
    for (const part of [query.sort ?? [], query.filters ?? []].flat()) part.key = renamed(part.key);
    const followed = JSON.stringify({ query, columns: columns.map(renamed) });
    store.update(viewsTable, { list, name }, { layout: followed });
  }
}
