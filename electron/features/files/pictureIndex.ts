// Which entries show each picture: as their own, or in any of their texts.
import { isEqual } from 'es-toolkit';
import { findPictures } from '#shared/markdown/links.ts';
import { LISTED } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { eachEntry, inOrder } from '#electron/core/indexes/storedEntry.ts';
import { entriesChanged } from '#electron/core/journal/touched.ts';

type Use = { hash: string; id: number };

function usesBy(context: Context, ids: number[]): Use[] {
  const uses: Use[] = [];
  eachEntry(context, 'Looking for pictures', ids, ({ id, row, texts }) => {
    if (!row) return;
    if (row.picture) uses.push({ hash: row.picture, id });
    for (const { hash } of texts.flatMap(findPictures)) uses.push({ hash, id });
  });
  return uses;
}

function insertUses(context: Context, ids: number[]): void {
  for (const { hash, id } of usesBy(context, ids))
    context.store.run('INSERT INTO index_pictures VALUES (?, ?) ON CONFLICT DO NOTHING', hash, id);
}

export function refreshPictures(context: Context, withText: number[]): void {
  const { store } = context;
  const ids = inOrder(withText, entriesChanged(store, 'picture'));
  if (ids.length === 0) return;
  store.run(`DELETE FROM index_pictures WHERE entry_id IN ${LISTED}`, JSON.stringify(ids));
  insertUses(context, ids);
}

export function rebuildPictures(context: Context, ids: number[]): void {
  context.store.run('DELETE FROM index_pictures');
  insertUses(context, ids);
}

export function picturesAreSound(context: Context, ids: number[]): boolean {
  const keys = (uses: Use[]): string[] =>
    [...new Set(uses.map(({ hash, id }) => hash + id))].sort();
  const stored = context.store.rows<Use>('SELECT hash, entry_id AS id FROM index_pictures');
  return isEqual(keys(stored), keys(usesBy(context, ids)));
}
