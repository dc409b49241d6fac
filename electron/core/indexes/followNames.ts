// A link such as `[[Duke Orm|a stranger]]` may hold no id, so it is rewritten when its entry is renamed.
import { namedLinks, replaceLinks, writeNamedLink } from '#shared/markdown/links.ts';
import { nameKey } from '#shared/text/fold.ts';
import type { Store } from '../file/store.ts';
import { rewriteTexts } from './resolveLinks.ts';
import { columnBits } from '../journal/tables.ts';

/** While a name is being typed, its former one is that from before the step's first keystroke. */
const RENAMED = `
  SELECT e.name, ifnull(c.image, t.image) ->> 'name' AS former
  FROM touched t JOIN entries e ON e.id = t.entry_id
  LEFT JOIN changes c ON c.step_id = ? AND c.table_name = t.table_name AND c.key = t.key
  WHERE t.table_name = 'entries' AND t.changed & ${columnBits(['name'])} AND t.image ->> 'name' != e.name`;

/** Gives the entries whose text has changed. The index of names must be up to date. */
export function followNames(store: Store, openStep: number | undefined): number[] {
  const renamed = store.rows<{ name: string; former: string }>(RENAMED, openStep ?? null);
  return renamed.flatMap(({ name, former }) => {
    const key = nameKey(former);
    if (store.value('SELECT 1 FROM search_keys WHERE key = ?', key)) return [];
    const change = (text: string): string =>
      replaceLinks(
        text,
        (link) => writeNamedLink({ ...link, name }),
        namedLinks(text).filter((link) => link.label && nameKey(link.name ?? '') === key),
      );
    rewriteTexts(store, null, change);
    return store
      .values<number>('SELECT source_id FROM index_named_links WHERE key = ?', key)
      .filter((source) => rewriteTexts(store, source, change));
  });
}
