import { chunk, memoize } from 'es-toolkit';
import { weakMemoize } from '#shared/weakMemoize.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Table } from '#electron/core/file/table.ts';
import { journalledTables } from '#electron/core/journal/tables.ts';
import type { Cell, Row } from './batch.ts';

/** A table's declaration, with the keys and defaults that the schema gives it. */
export interface Shape {
  name: string;
  declared: Table;
  /** Those that are exported. */
  columns: string[];
  defaults: Record<string, Cell>;
  /** Its rows have an `id` from a sequence, which an import gives anew. */
  numbered: boolean;
  /** The column that names the entry to which a row belongs. */
  owner?: string;
  /** Its foreign keys, but for those to pictures, whose hashes never change. */
  pointers: { column: string; table: string; required: boolean }[];
  markdown: string[];
}
export type Shapes = Map<string, Shape>;

function shapeOf(store: Store, name: string): Shape {
  const declared = store.tables.get(name);
  const columns = store
    .rows<{ name: string; fallback: string | null; required: number }>(
      `SELECT name, dflt_value AS fallback, "notnull" OR pk AS required FROM pragma_table_info(?)
       WHERE name NOT GLOB '*[^a-z0-9_]*'`,
      name,
    )
    .filter((column) => !declared.columns[column.name]?.local);
  const names = columns.map((column) => column.name);
  const keys = store.rows<{ column: string; table: string }>(
    `SELECT "from" AS "column", "table" FROM pragma_foreign_key_list(?) WHERE "table" != 'pictures'`,
    name,
  );
  return {
    name,
    declared,
    columns: names,
    defaults: Object.fromEntries(
      columns.map((column) => [
        column.name,
        store.value<Cell>(`SELECT ${column.fallback}`) ?? null,
      ]),
    ),
    numbered: store.count("sqlite_schema WHERE name = ? AND sql LIKE '%AUTOINCREMENT%'", name) > 0,
    owner: name === 'entries' ? 'id' : names.find((column) => column === 'entry_id'),
    pointers: keys.map((key) => ({
      ...key,
      required: columns.some((column) => column.name === key.column && column.required),
    })),
    markdown: names.filter((column) => declared.columns[column]?.markdown),
  };
}

/** The user's data is whatever undo keeps track of. */
export function shapesOf(store: Store): Shapes {
  const names = [...journalledTables(store).keys()].filter(
    (name) => store.tables.get(name).exported !== false,
  );
  return new Map(names.map((name) => [name, shapeOf(store, name)]));
}

/** Null for a row that belongs to the campaign at large. */
export function ownerOf({ owner }: Shape, row: Row): number | null {
  return owner ? ((row[owner] as number | undefined) ?? null) : null;
}

export function cellOf(shape: Shape, row: Row, column: string): Cell {
  const cell = row[column];
  return cell === undefined ? (shape.defaults[column] ?? null) : cell;
}

const quoted = (columns: string[]): string => columns.map((column) => `"${column}"`).join(', ');

/** Each is put together once, since one may run for each entry. */
const selections = weakMemoize(
  ({ name, columns, numbered }: Shape): ((where: string) => string) => {
    const order = numbered ? 'id' : quoted(columns.slice(0, 2));
    return memoize(
      (where: string) => `SELECT ${quoted(columns)} FROM ${name} WHERE ${where} ORDER BY ${order}`,
    );
  },
);

export const selectSql = (shape: Shape, where: string): string => selections(shape)(where);

export const selectRows = (store: Store, shape: Shape, where: string, ...given: unknown[]): Row[] =>
  store.rows(selectSql(shape, where), ...given);

/** SQLite saves each page that a statement with triggers changes, so a statement for each row is slow. */
export const ROWS_AT_ONCE = 50;

export function inserter(store: Store, shape: Shape, ...more: string[]): (rows: Row[]) => void {
  const columns = [...shape.columns, ...more];
  const row = `(${columns.map(() => '?').join()})`;
  const insertion = memoize((count: number) =>
    store.database.prepare(
      `INSERT INTO ${shape.name} (${quoted(columns)}) VALUES ${Array(count).fill(row).join()}`,
    ),
  );
  return (rows) => {
    for (const some of chunk(rows, ROWS_AT_ONCE))
      insertion(some.length).run(
        ...some.map((one) => columns.map((column) => cellOf(shape, one, column))),
      );
  };
}
