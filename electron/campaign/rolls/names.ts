import { nameKey } from '../../../shared/text/fold.ts';
import type { Store } from '../file/store.ts';
import { entryNamed, resolveLinks } from '../links/names.ts';

/** Turns `[[Name]]` into a link by id. In a table's row, a table wins over its namesakes. */
export function linkNames(store: Store, text: string): string {
  return resolveLinks(text, (name) => {
    const tables = store.values<number>(
      "SELECT entry_id FROM search_keys WHERE key = ? AND kind = 'table'",
      nameKey(name),
    );
    return tables.length === 1 ? tables[0] : entryNamed(store, name);
  }).text;
}
