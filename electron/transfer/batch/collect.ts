import { folderTrail } from '#electron/core/entries/folders.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { OutsideEntry, Row, Tables } from './batch.ts';
import { rowsByEntry, renumberRow } from './renumber.ts';
import { selectRows, type Shape, type Shapes } from './shapes.ts';

/** The rows of these entries, and with `unowned` those that belong to no entry. */
export function collect(store: Store, shapes: Shapes, ids: number[], unowned: boolean): Tables {
  const tables: Tables = {};
  for (const shape of shapes.values()) {
    const { owner } = shape;
    const rows = owner
      ? selectRows(
          store,
          shape,
          `${owner} IN ${LISTED} ${unowned ? `OR ${owner} IS NULL` : ''}`,
          JSON.stringify(ids),
        )
      : selectRows(store, shape, String(unowned));
    if (rows.length > 0) tables[shape.name] = rows;
  }
  return tables;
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
    `SELECT id, uuid, name FROM entries WHERE id IN ${LISTED}`,
    listed('entries'),
  );
  return Object.fromEntries(outsiders.map(({ id, ...outsider }) => [id, outsider]));
}

/** Whatever in the rows may be the hash of a picture. */
export function pictureHashes(rows: Row[]): Set<string> {
  const hashes = new Set<string>();
  for (const row of rows) {
    for (const cell of Object.values(row)) {
      if (typeof cell !== 'string' || cell.length < 64) continue;
      for (const [hash] of cell.matchAll(/\b[0-9a-f]{64}\b/g)) hashes.add(hash);
    }
  }
  return hashes;
}
