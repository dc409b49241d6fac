// What the write in progress has changed so far, read from the journal's table `touched`.
import type { Store } from '../file/store.ts';

function owners(store: Store, condition: string, tables: string[]): number[] {
  const select = (column: string): string =>
    `SELECT ${column} FROM touched WHERE ${column} IS NOT NULL AND table_name ${condition} (SELECT value FROM json_each(@tables))`;
  return store.values(`${select('entry_id')} UNION ${select('new_entry_id')}`, {
    tables: JSON.stringify(tables),
  });
}

/** The entries that own, or owned, a row which the present write touched in one of the tables. */
export function ownersTouched(store: Store, ...tables: string[]): number[] {
  return owners(store, 'IN', tables);
}

/** The same for any table but these. */
export function ownersTouchedOutside(store: Store, ...tables: string[]): number[] {
  return owners(store, 'NOT IN', tables);
}

/** The entries in which the present write changed one of the columns, new and deleted ones included. */
export function entriesChanged(store: Store, ...columns: string[]): number[] {
  const differs = columns
    .map((column) => `t.image ->> '${column}' IS NOT e.${column}`)
    .join(' OR ');
  return store.values(`
    SELECT t.entry_id FROM touched t LEFT JOIN entries e ON e.id = t.entry_id
    WHERE t.table_name = 'entries' AND (t.image IS NULL OR e.id IS NULL OR ${differs})`);
}

/** The rows that `work` is first to touch are undone with the write, but are no edit of their entries. */
export function asSideEffect(store: Store, work: () => void): void {
  const last = store.value('SELECT ifnull(max(rowid), 0) FROM touched');
  work();
  store.run('UPDATE touched SET entry_id = NULL WHERE rowid > ?', last);
}

/** The keys of the touched rows of a table, each a list of its key columns. */
export function keysTouched<Key extends unknown[]>(store: Store, table: string): Key[] {
  return store
    .values<string>('SELECT key FROM touched WHERE table_name = ?', table)
    .map((key) => JSON.parse(key));
}
