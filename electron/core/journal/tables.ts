import { sumBy } from 'es-toolkit';
import type { Store } from '../file/store.ts';
import { entriesTable } from '../tables.ts';

/** SQLite's own tables, and the indexes, which are worked out from the others. */
export const DERIVED_TABLE = /^(sqlite|index|search)_/;

/** The SQL that reads and writes one table's rows as JSON images, made from the schema. */
export interface JournalledTable {
  name: string;
  triggers: string;
  /** An expression for the present image of the row whose key is in the column or parameter `key`. */
  currentImage(key: string): string;
  /** A condition that there is no such row. */
  isAbsent(key: string): string;
  /** An expression for `image` with the default of each column that it lacks. */
  withDefaults(image: string): string;
  keyOfRowid: string;
  restore: string;
  remove: string;
}

interface SchemaColumn {
  name: string;
  /** Its place in the primary key, or 0. */
  pk: number;
  /** SQL. */
  dflt_value: string | null;
}

/** These columns of `entries` as bits of `touched.changed`, which spares looking into most images. */
export const columnBits = (columns: string[]): number =>
  sumBy(columns, (column) => 2 ** Object.keys(entriesTable.columns).indexOf(column));

function describe(name: string, columns: SchemaColumn[]): JournalledTable {
  const all = columns.map((column) => column.name);
  const keys = columns
    .filter(({ pk }) => pk > 0)
    .sort((a, b) => a.pk - b.pk)
    .map((column) => column.name);
  const owner = name === 'entries' ? 'id' : all.find((column) => column === 'entry_id');

  const image = (row: string): string =>
    `json_object(${all.map((c) => `'${c}', ${row}.${c}`).join(', ')})`;
  const keyOf = (row: string): string => `json_array(${keys.map((c) => `${row}.${c}`).join(', ')})`;
  const matches = (key: string): string =>
    keys.map((c, i) => `t.${c} = ${key} ->> ${i}`).join(' AND ');
  // A table may be all key.
  const updates = all
    .filter((c) => !keys.includes(c))
    .map((c) => `${c} = excluded.${c}`)
    .join(', ');
  const ownerOf = (row: string): string => (owner ? `${row}.${owner}` : 'NULL');
  // The first image of a row in a write is the one from before the write. A row can change hands.
  const note = (row: string, before: string, changed = '-1', when = 'TRUE'): string => `
    INSERT INTO touched SELECT '${name}', ${keyOf(row)}, ${ownerOf(row)}, NULL, ${changed}, ${before} WHERE ${when}
    ON CONFLICT DO UPDATE SET changed = changed | excluded.changed,
      new_entry_id = iif(entry_id IS excluded.entry_id, new_entry_id, excluded.entry_id);`;
  const differs = (c: string): string => `(OLD.${c} IS NOT NEW.${c})`;
  const moved = [...keys, ...(owner ? [owner] : [])].map(differs).join(' OR ');
  const changed =
    name === 'entries' ? all.map((c) => `${differs(c)} * ${columnBits([c])}`).join(' | ') : '-1';
  const trigger = (event: string, body: string): string =>
    `CREATE TEMP TRIGGER journal_${name}_${event} AFTER ${event} ON main.${name} BEGIN ${body} END;`;

  return {
    name,
    triggers:
      trigger('insert', note('NEW', 'NULL')) +
      trigger('update', note('OLD', image('OLD'), changed) + note('NEW', 'NULL', '-1', moved)) +
      trigger('delete', note('OLD', image('OLD'))),
    currentImage: (key) => `(SELECT ${image('t')} FROM ${name} t WHERE ${matches(key)})`,
    isAbsent: (key) => `NOT EXISTS (SELECT 1 FROM ${name} t WHERE ${matches(key)})`,
    withDefaults: (json) =>
      `json_insert(${json}, ${columns.map((c) => `'$.${c.name}', ${c.dflt_value ?? 'NULL'}`).join(', ')})`,
    keyOfRowid: `SELECT ${keyOf('t')} FROM ${name} t WHERE rowid = ?`,
    restore: `
      INSERT INTO ${name} (${all.join(', ')}) VALUES (${all.map((c) => `@image ->> '${c}'`).join(', ')})
      ON CONFLICT DO ${updates ? `UPDATE SET ${updates}` : 'NOTHING'}`,
    remove: `DELETE FROM ${name} AS t WHERE ${matches('@key')}`,
  };
}

export function journalledTables(store: Store): Map<string, JournalledTable> {
  const names = store
    .values<string>("SELECT name FROM sqlite_schema WHERE type = 'table'")
    // The names go into SQL, and a file from elsewhere may hold any.
    .filter((name) => /^\w+$/.test(name) && !DERIVED_TABLE.test(name))
    .filter((name) => store.tables.get(name).journalled !== false);
  const columnsOf = (name: string): SchemaColumn[] =>
    store.rows(
      "SELECT name, pk, dflt_value FROM pragma_table_info(?) WHERE name NOT GLOB '*[^a-z0-9_]*'",
      name,
    );
  return new Map(
    names
      .map((name) => [name, columnsOf(name)] as const)
      .filter(([, columns]) => columns.some(({ pk }) => pk > 0))
      .map(([name, columns]) => [name, describe(name, columns)]),
  );
}
