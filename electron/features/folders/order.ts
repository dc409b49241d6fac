// `index_folder_order` holds each entry outside the trash under its folder, in the order of the names.
import type { Feature } from '#electron/core/feature.ts';
import { LISTED } from '#electron/core/file/store.ts';
import { entriesChanged } from '#electron/core/journal/touched.ts';

/** Stands for the top in the index, whose key cannot be null. */
export const TOP = 0;

const EXPECTED = `SELECT ifnull(folder_id, ${TOP}), sort_key(name), id FROM entries WHERE trashed_at IS NULL`;

export const folderOrder: Feature['index'] = {
  name: 'folder',

  refresh({ store }) {
    const ids = JSON.stringify(entriesChanged(store, 'folder_id', 'name', 'trashed_at'));
    store.run(`DELETE FROM index_folder_order WHERE entry_id IN ${LISTED}`, ids);
    store.run(`INSERT INTO index_folder_order ${EXPECTED} AND id IN ${LISTED}`, ids);
  },

  rebuild({ store }) {
    store.run('DELETE FROM index_folder_order');
    store.run(`INSERT INTO index_folder_order ${EXPECTED}`);
  },

  isSound: ({ store }, ids) =>
    store.count('index_folder_order') === ids.length &&
    store.count(`(${EXPECTED} EXCEPT SELECT * FROM index_folder_order)`) === 0,
};
