import type { Kind } from '../../../shared/model/kinds.ts';
import { countOf } from '../../../shared/text/numbers.ts';
import { LISTED } from '../file/store.ts';
import { done, type Handlers } from '../handler.ts';
import { describeAll, holdersOf, requireRow, requireRows } from './read.ts';

const IN_TRASH = 'entries WHERE trashed_at IS NOT NULL';

export const trashHandlers: Handlers<'trash.'> = {
  'trash.add'(context, { ids }) {
    const rows = requireRows(context.store, ids);
    const now = context.wallClock();
    for (const row of rows)
      context.store.update('entries', row.id, { trashed_at: row.trashed_at ?? now });
    return done(`Move ${describeAll(rows)} to the trash`);
  },

  'trash.restore'({ store }, { ids }) {
    const rows = requireRows(store, ids);
    for (const row of rows) store.update('entries', row.id, { trashed_at: null });
    return done(`Restore ${describeAll(rows)}`);
  },

  'trash.empty'({ store }) {
    const ids = store.values<number>(`SELECT id FROM ${IN_TRASH}`);
    const doomed = JSON.stringify(ids);
    // What a deleted entry held drops to the nearest holder that remains.
    const orphans = store.values<number>(
      `SELECT id FROM entries WHERE trashed_at IS NULL AND place_id IN ${LISTED}`,
      doomed,
    );
    for (const id of orphans) {
      const holder = holdersOf(store, requireRow(store, id)).find((row) => row.trashed_at === null);
      store.update('entries', id, { place_id: holder?.id ?? null });
    }
    store.run(
      `UPDATE entries SET origin_id = NULL WHERE trashed_at IS NULL AND origin_id IN ${LISTED}`,
      doomed,
    );
    const owned = store.rows<{ table: string; column: string }>(`
      SELECT t.name AS "table", k."from" AS "column" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
      WHERE t.type = 'table' AND k."table" = 'entries' AND t.name != 'entries'`);
    for (const { table, column } of owned)
      store.run(`DELETE FROM ${table} WHERE ${column} IN ${LISTED}`, doomed);
    store.run(`DELETE FROM ${IN_TRASH}`);
    return done(`Empty the trash of ${countOf(ids.length, 'entry', 'entries')}`);
  },

  'trash.list': ({ store }, { offset, limit }) => ({
    total: store.count(IN_TRASH),
    entries: store
      .rows<{ id: number; kind: Kind; name: string; trashedAt: number }>(
        `SELECT id, kind, name, trashed_at AS trashedAt FROM ${IN_TRASH} ORDER BY trashed_at DESC, id DESC LIMIT ? OFFSET ?`,
        limit,
        offset,
      )
      .map((entry) => ({ ...entry, trashed: true })),
  }),
};
