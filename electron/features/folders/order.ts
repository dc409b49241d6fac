// `index_tree_order` holds each entry outside the trash under its folder, its place and its kind,
// in the order of the names.
import type { Feature } from '#electron/core/feature.ts';
import { LISTED } from '#electron/core/file/store.ts';
import { entriesChanged } from '#electron/core/journal/touched.ts';

/** Stands for the top in the index, whose key cannot be null. */
export const TOP = 0;

/** What stands in a trashed place comes to the top. Realms and places come before what stands among them. */
const EXPECTED = `
  SELECT ifnull(folder_id, ${TOP}), sort_key(name), id, kind,
    ifnull((SELECT id FROM entries WHERE id = e.place_id AND trashed_at IS NULL), ${TOP}),
    CASE kind WHEN 'realm' THEN 0 WHEN 'place' THEN 1 ELSE 2 END
  FROM entries e WHERE trashed_at IS NULL`;

export const treeOrder: Feature['index'] = {
  name: 'folder',
  refresh({ store }) {
    const changed = entriesChanged(store, 'folder_id', 'place_id', 'kind', 'name', 'trashed_at');
    if (changed.length === 0) return;
    const residents = store.values<number>(
      `SELECT id FROM entries WHERE place_id IN ${LISTED}`,
      JSON.stringify(entriesChanged(store, 'trashed_at')),
    );
    const ids = JSON.stringify([...changed, ...residents]);
    store.run(`DELETE FROM index_tree_order WHERE entry_id IN ${LISTED}`, ids);
    store.run(`INSERT INTO index_tree_order ${EXPECTED} AND id IN ${LISTED}`, ids);
  },
  rebuild({ store }) {
    store.run('DELETE FROM index_tree_order');
    store.run(`INSERT INTO index_tree_order ${EXPECTED}`);
  },
  isSound: ({ store }, ids) =>
    store.count('index_tree_order') === ids.length &&
    store.count(`(${EXPECTED} EXCEPT SELECT * FROM index_tree_order)`) === 0,
};
