import { findChildFolder } from '#electron/core/entries/folders.ts';
import type { Store } from '#electron/core/file/store.ts';
import { foldersTable } from '#electron/core/tables.ts';
import type { Cell, Row } from './batch.ts';

/** Finds the folder here that a batch's folder stands for: the one that it made before, or the one at its path. */
export function folderFinder(store: Store, rows: Row[]): (row: Row) => number | undefined {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const found = new Map<Cell | undefined, number | undefined>();
  const atPath = ({ parent_id, name }: Row): number | undefined => {
    const parent = byId.get(parent_id);
    const parentHere = parent ? find(parent) : null;
    return parentHere === undefined ? undefined : findChildFolder(store, parentHere, String(name));
  };
  const find = (row: Row): number | undefined => {
    if (!found.has(row.id)) {
      // Ends the search in a file whose folders form a circle.
      found.set(row.id, undefined);
      const madeBefore = row.source
        ? store.find(foldersTable, { source: String(row.source) })
        : undefined;
      found.set(row.id, madeBefore?.id ?? atPath(row));
    }
    return found.get(row.id);
  };
  return find;
}

/** Takes the rows under their ids here. A folder that is here already stays as it is. */
export function addFolders(store: Store, rows: Row[]): void {
  for (const row of rows)
    if (!store.find(foldersTable, Number(row.id))) store.insert(foldersTable, row);
}
