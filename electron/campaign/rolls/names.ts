import type { Store } from '../file/store.ts';
import { nameKey } from '../indexes/words.ts';

const LINK_BY_NAME = /\[\[([^#[\]|][^[\]|]*)(\|[^[\]]*)?\]\]/g;

/** Turns `[[Name]]` into a link by id. A table wins over a namesake; a name in doubt stays as it is. */
export function linkNames(store: Store, text: string): string {
  return text.replace(LINK_BY_NAME, (source, name: string, label?: string) => {
    const named = store.rows<{ id: number; kind: string }>(
      'SELECT entry_id AS id, kind FROM search_keys WHERE key = ?',
      nameKey(name),
    );
    const tables = named.filter(({ kind }) => kind === 'table');
    const [only, another] = tables.length > 0 ? tables : named;
    return only && !another ? `[[#${only.id}${label ?? ''}]]` : source;
  });
}
