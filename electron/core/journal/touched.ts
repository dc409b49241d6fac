// What the write in progress has changed so far, read from the journal's table `touched`.
import { memoize } from 'es-toolkit';
import { weakMemoize } from '#shared/weakMemoize.ts';
import type { Store } from '../file/store.ts';
import type { Tables } from '../file/table.ts';
import { columnBits } from './tables.ts';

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

const selectChanged = memoize((list: string) => {
  const columns = list.split(',');
  const differs = columns
    .map((column) => `t.image ->> '${column}' IS NOT e.${column}`)
    .join(' OR ');
  return `
    SELECT t.entry_id FROM touched t LEFT JOIN entries e ON e.id = t.entry_id
    WHERE t.table_name = 'entries' AND t.changed & ${columnBits(columns)}
      AND (t.image IS NULL OR e.id IS NULL OR ${differs})`;
});

/** The entries in which the present write changed one of the columns, new and deleted ones included. */
export const entriesChanged = (store: Store, ...columns: string[]): number[] =>
  store.values(selectChanged(columns.join()));

const selectChangedText = weakMemoize((tables: Tables) => {
  const selects = tables.markdown.map(({ table, column }) => {
    const { columns } = tables.get(table);
    const same = [column, 'entry_id', 'visibility']
      .filter((name) => columns[name])
      .map((name) => `t.image ->> '${name}' IS r.${name}`);
    const changed = `NOT EXISTS (SELECT 1 FROM ${table} r WHERE r.id = t.key ->> 0 AND ${same.join(' AND ')})`;
    return `SELECT entry_id, new_entry_id FROM touched t
      WHERE table_name = '${table}' AND ${columns.id ? `(image IS NULL OR ${changed})` : 'TRUE'}`;
  });
  return `WITH changed AS (${selects.join(' UNION ')})
    SELECT entry_id FROM changed WHERE entry_id IS NOT NULL
    UNION SELECT new_entry_id FROM changed WHERE new_entry_id IS NOT NULL`;
});

/** The owners of the rows whose text, or who may read it, has changed. Moving a card or a pin changes neither. */
export const ownersOfChangedText = (store: Store): number[] =>
  store.values(selectChangedText(store.tables));

/** The rows that `work` is first to touch are undone with the write, but are no edit of their entries. */
export function asSideEffect<Result>(store: Store, work: () => Result): Result {
  const last = store.value('SELECT ifnull(max(rowid), 0) FROM touched');
  const result = work();
  store.run('UPDATE touched SET entry_id = NULL WHERE rowid > ?', last);
  return result;
}

/** A row as it was before the present write. Undefined if the write made it, or left it alone. */
export function rowBefore<Row>(store: Store, table: string, ...key: unknown[]): Row | undefined {
  const image = store.value<string | null>(
    'SELECT image FROM touched WHERE table_name = ? AND key = json(?)',
    table,
    JSON.stringify(key),
  );
  return image ? JSON.parse(image) : undefined;
}

/** The keys of the touched rows of a table, each a list of its key columns. */
export function keysTouched<Key extends unknown[]>(store: Store, table: string): Key[] {
  return store
    .values<string>('SELECT key FROM touched WHERE table_name = ?', table)
    .map((key) => JSON.parse(key));
}
