import { done, type Handlers } from '../handler.ts';
import { requireRef } from './read.ts';
import { pinnedTable } from '../tables.ts';

const MAX_RECENT = 8;

export const shortcutHandlers: Handlers<'pinned.' | 'recent.'> = {
  'pinned.list': ({ store }) =>
    store
      .values<number>('SELECT entry_id FROM pinned ORDER BY position')
      .map((id) => requireRef(store, id))
      .filter(({ trashed }) => !trashed),

  'pinned.set'({ store }, { id, pinned }) {
    const { name } = requireRef(store, id);
    if (pinned)
      store.run(
        'INSERT INTO pinned SELECT ?, ifnull(max(position), 0) + 1 FROM pinned WHERE TRUE ON CONFLICT DO NOTHING',
        id,
      );
    else store.delete(pinnedTable, { entry_id: id });
    return done(`${pinned ? 'Pin' : 'Unpin'} ${name}`);
  },

  'recent.list': ({ store }) =>
    store
      .rows<{ entryId: number; label: string; at: number }>(
        `SELECT entry_id AS entryId, label, at, max(s.id) AS latest FROM steps s CROSS JOIN entries e ON e.id = s.entry_id
         WHERE NOT undone AND e.trashed_at IS NULL GROUP BY entry_id ORDER BY latest DESC LIMIT ?`,
        MAX_RECENT,
      )
      .map(({ entryId, label, at }) => ({ ...requireRef(store, entryId), label, at })),

  'recent.created': ({ store }) =>
    store
      .values<number>(
        "SELECT id FROM entries WHERE +trashed_at IS NULL AND +kind != 'file' ORDER BY id DESC LIMIT ?",
        MAX_RECENT,
      )
      .map((id) => requireRef(store, id)),
};
