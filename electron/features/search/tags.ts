// Tags are searched apart from the text, so that tagging an entry does not index its text again.
// `search_tags` leads from words to tags, and `index_values` from those to the entries.
import { indexText } from '#shared/text/fold.ts';
import type { Feature } from '#electron/core/feature.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { type SortValue, sortValue } from '#electron/core/indexes/valueRows.ts';
import { entriesChanged } from '#electron/core/journal/touched.ts';
import { HOLDERS, LAST_CHARACTER } from './query.ts';

type TagRow = [words: string, tag: SortValue];

/** A row for each word of each tag, with the words that follow it, so that a phrase is a prefix too. */
function rowsOf(store: Store, ids: number[]): TagRow[] {
  const tags = store.values<string>(
    `SELECT DISTINCT t.value FROM entries e, json_each(e.tags) t WHERE e.id IN ${LISTED}`,
    JSON.stringify(ids),
  );
  return tags.flatMap((tag) => {
    const words = indexText(tag).split(' ');
    return words.map((_, first): TagRow => [`${words.slice(first).join(' ')} `, sortValue(tag)]);
  });
}

function add(store: Store, ids: number[]): void {
  for (const row of rowsOf(store, ids))
    store.run('INSERT OR IGNORE INTO search_tags VALUES (?, ?)', row);
}

/** A tag that is no longer used stays, and leads to nothing. */
export const tagWords: Feature['index'] = {
  name: 'tag',
  refresh: ({ store }) => add(store, entriesChanged(store, 'tags', 'trashed_at')),
  rebuild({ store }, ids) {
    store.run('DELETE FROM search_tags');
    add(store, ids);
  },
  isSound: ({ store }, ids) =>
    rowsOf(store, ids).every((row) => store.count('search_tags WHERE words = ? AND tag = ?', row)),
};

/** Selects the `entry_id` of each entry with a tag that holds what `taggedWith` gave the parameters for. */
export const TAGGED = `${HOLDERS} value IN (SELECT tag FROM search_tags WHERE words BETWEEN ? AND ?)`;

/** Words that end in a space are whole. Undefined if no tag holds them. */
export function taggedWith(store: Store, words: string): string[] | undefined {
  const parameters = ['tags', words, words + LAST_CHARACTER];
  return store.value(`${TAGGED} LIMIT 1`, parameters) === undefined ? undefined : parameters;
}
