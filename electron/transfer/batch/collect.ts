import { chunk, mapValues, pickBy, sortBy } from 'es-toolkit';
import { folderTrail } from '#electron/core/entries/folders.ts';
import { HASH_PATTERN } from '#shared/model/pictureHash.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import type { Cell, OutsideEntry, Row, Tables } from './batch.ts';
import { rowsByEntry, renumberRow } from './renumber.ts';
import { selectRows, selectSql, type Shape, type Shapes } from './shapes.ts';

/** Each table's rows, which can be gone through once. */
export type TablesToRead = Record<string, Iterable<Row>>;

const ENTRIES_AT_ONCE = 500;

/** The rows of these entries, and with `unowned` those that belong to no entry. */
export function rowsToRead(
  store: Store,
  shapes: Shapes,
  ids: number[] | 'all',
  unowned: boolean,
): TablesToRead {
  const listed = JSON.stringify(ids);
  function rowsOf(shape: Shape): Iterable<Row> {
    const { owner } = shape;
    if (!owner) return store.stream(selectSql(shape, String(unowned)));
    const orUnowned = unowned ? `OR ${owner} IS NULL` : '';
    return ids === 'all'
      ? store.stream(selectSql(shape, `${owner} IN (SELECT id FROM entries) ${orUnowned}`))
      : store.stream(selectSql(shape, `${owner} IN ${LISTED} ${orUnowned}`), listed);
  }
  return Object.fromEntries(Array.from(shapes.values(), (shape) => [shape.name, rowsOf(shape)]));
}

/** The same rows, all at once. */
export function collect(store: Store, shapes: Shapes, ids: number[], unowned: boolean): Tables {
  const tables = mapValues(rowsToRead(store, shapes, ids, unowned), (rows) => [...rows]);
  return pickBy(tables, (rows) => rows.length > 0) as Tables;
}

/** The ids that the rows hold anywhere, by the table that they lead to. */
function mentions(shapes: Shapes, tables: Tables): Map<string, Set<number>> {
  const found = new Map<string, Set<number>>();
  const newId = (table: string, id: number): number => {
    found.set(table, (found.get(table) ?? new Set<number>()).add(id));
    return id;
  };
  const numbering = {
    newId,
    newLink: ({ id }: { id: number }) => void newId('entries', id),
    rowsOf: rowsByEntry(tables),
  };
  for (const [name, rows] of Object.entries(tables))
    for (const row of rows) renumberRow(shapes.get(name) as Shape, row, numbering);
  return found;
}

/** Adds the folders and the kinds of the user's own that the rows need, and returns the entries that they point at. */
export function completePack(
  store: Store,
  shapes: Shapes,
  tables: Tables,
): Record<number, OutsideEntry> {
  const found = mentions(shapes, tables);
  const listed = (table: string): string => JSON.stringify([...(found.get(table) ?? [])]);
  if (found.has('templates'))
    tables.templates = selectRows(
      store,
      shapes.get('templates') as Shape,
      `id IN ${LISTED}`,
      listed('templates'),
    );
  const folders = [...(found.get('folders') ?? [])].flatMap((id) => folderTrail(store, id));
  if (folders.length > 0)
    tables.folders = selectRows(
      store,
      shapes.get('folders') as Shape,
      `id IN ${LISTED}`,
      JSON.stringify(folders.map(({ id }) => id)),
    );
  for (const { id } of tables.entries ?? []) found.get('entries')?.delete(Number(id));
  const outsiders = store.rows<Required<Omit<OutsideEntry, 'source'>>>(
    'SELECT e.id, uuid, name FROM json_each(?) CROSS JOIN entries e ON e.id = value',
    listed('entries'),
  );
  return Object.fromEntries(outsiders.map(({ id, ...outsider }) => [id, outsider]));
}

/** What `completePack` adds to the rows of any number of entries, and what they point at. */
export function neededBy(
  { store, each }: Context,
  shapes: Shapes,
  ids: number[],
  unowned = false,
): { tables: Tables; outside: Record<number, OutsideEntry> } {
  const outside: Record<number, OutsideEntry> = {};
  const needed = {
    templates: new Map<Cell | undefined, Row>(),
    folders: new Map<Cell | undefined, Row>(),
  };
  each('Following links', [[], ...chunk(ids, ENTRIES_AT_ONCE)], (some, index) => {
    const tables = collect(store, shapes, some, unowned && index === 0);
    Object.assign(outside, completePack(store, shapes, tables));
    for (const [name, rows] of Object.entries(needed))
      for (const row of tables[name] ?? []) rows.set(row.id, row);
  });
  for (const id of ids) delete outside[id];
  return { outside, tables: mapValues(needed, (rows) => sortBy([...rows.values()], ['id'])) };
}

const WHOLE_HASH = new RegExp(`\\b${HASH_PATTERN}\\b`, 'g');

/** Whatever in the rows may be the hash of a picture. */
export function pictureHashes(rows: Row[]): Set<string> {
  const hashes = new Set<string>();
  for (const row of rows) {
    for (const cell of Object.values(row)) {
      if (typeof cell !== 'string' || cell.length < 64) continue;
      for (const hash of cell.match(WHOLE_HASH) ?? []) hashes.add(hash);
    }
  }
  return hashes;
}
