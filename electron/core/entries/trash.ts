import type { Kind } from '#shared/model/kinds.ts';
import { countOf } from '#shared/text/numbers.ts';
import { LISTED } from '../file/store.ts';
import { done, type Handlers } from '../handler.ts';
import { describeAll, holdersOf, requireRow, requireRows } from './read.ts';
import { entriesTable } from '../tables.ts';

const IN_TRASH = 'entries WHERE trashed_at IS NOT NULL';

export const trashHandlers: Handlers<'trash.'> = {
  'trash.add'(context, { ids }) {
    const rows = requireRows(context.store, ids);
    const now = context.wallClock();
    for (const row of rows)
      context.store.update(entriesTable, row.id, { trashed_at: row.trashed_at ?? now });
    return done(`Move ${describeAll(rows)} to the trash`);
  },

  'trash.restore'({ store }, { ids }) {
    const rows = requireRows(store, ids);
    for (const row of rows) store.update(entriesTable, row.id, { trashed_at: null });
    return done(`Restore ${describeAll(rows)}`);
  },

  'trash.residents': ({ store }, { ids }) =>
    store.count(
      `(WITH RECURSIVE held (id, trashed_at) AS (
         SELECT id, trashed_at FROM entries WHERE place_id IN ${LISTED}
         UNION SELECT e.id, e.trashed_at FROM held JOIN entries e ON e.place_id = held.id
       ) SELECT id FROM held WHERE trashed_at IS NULL)`,
      JSON.stringify(ids),
    ),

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
      store.update(entriesTable, id, { place_id: holder?.id ?? null });
    }
    // A row that cannot do without the entry goes with it; any other only stops pointing at it.
    const pointers = store.rows<{ table: string; column: string; needed: number }>(`
      SELECT t.name AS "table", c.name AS "column", c."notnull" OR c.pk AS needed
      FROM sqlite_schema t, pragma_foreign_key_list(t.name) k, pragma_table_info(t.name) c
      WHERE t.type = 'table' AND k."table" = 'entries' AND c.name = k."from"`);
    for (const { table, column, needed } of pointers) {
      const { isOwner, whenOrphaned } = store.tables.get(table).columns[column] ?? {};
      const pointing = `WHERE ${column} IN ${LISTED}`;
      const cells = { [column]: null, ...whenOrphaned };
      const assignments = Object.keys(cells).map((cell) => `${cell} = ?`);
      if (needed || isOwner) store.run(`DELETE FROM ${table} ${pointing}`, doomed);
      else
        store.run(
          `UPDATE ${table} SET ${assignments.join()} ${pointing}`,
          Object.values(cells),
          doomed,
        );
    }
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
