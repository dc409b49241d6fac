// Which entries show each picture: as their own, or in any of their texts.
import { chunk, isEqual, union } from 'es-toolkit';
import { findPictures } from '#shared/markdown/links.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { entriesChanged } from '#electron/core/journal/touched.ts';

const TEXTS_IN_MEMORY = 1000;

type Use = { hash: string; id: number };

function usesBy(store: Store, ids: number[]): Use[] {
  const listed = JSON.stringify(ids);
  const own = store.rows<Use>(
    `SELECT picture AS hash, id FROM entries
     WHERE id IN ${LISTED} AND picture IS NOT NULL AND trashed_at IS NULL`,
    listed,
  );
  const texts = store.tables.markdown.flatMap(({ table, column }) =>
    store.rows<{ id: number; text: string }>(
      `SELECT e.id, t.${column} AS text FROM ${table} t JOIN entries e ON e.id = t.entry_id
       WHERE t.entry_id IN ${LISTED} AND instr(t.${column}, 'picture:') AND e.trashed_at IS NULL`,
      listed,
    ),
  );
  return own.concat(
    texts.flatMap(({ id, text }) => findPictures(text).map(({ hash }) => ({ hash, id }))),
  );
}

function insertUses(store: Store, ids: number[]): void {
  for (const some of chunk(ids, TEXTS_IN_MEMORY))
    for (const { hash, id } of usesBy(store, some))
      store.run('INSERT INTO index_pictures VALUES (?, ?) ON CONFLICT DO NOTHING', hash, id);
}

export function refreshPictures({ store }: Context, _sheets: number[], withText: number[]): void {
  const ids = union(withText, entriesChanged(store, 'picture'));
  if (ids.length === 0) return;
  store.run(`DELETE FROM index_pictures WHERE entry_id IN ${LISTED}`, JSON.stringify(ids));
  insertUses(store, ids);
}

export function rebuildPictures({ store }: Context, ids: number[]): void {
  store.run('DELETE FROM index_pictures');
  insertUses(store, ids);
}

export function picturesAreSound({ store }: Context, ids: number[]): boolean {
  const keys = (uses: Use[]): string[] =>
    [...new Set(uses.map(({ hash, id }) => hash + id))].sort();
  const stored = store.rows<Use>('SELECT hash, entry_id AS id FROM index_pictures');
  return isEqual(keys(stored), keys(usesBy(store, ids)));
}
