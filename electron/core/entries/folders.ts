// An entry's folder is where the game master files it, and has nothing to do with where it stands in the world.
import { type Folder, MAX_FOLDER_DEPTH } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Store } from '../file/store.ts';
import type { RowOf } from '../file/table.ts';
import { foldersTable } from '../tables.ts';

export function requireFolder(store: Store, id: number): RowOf<typeof foldersTable> {
  const row = store.find(foldersTable, id);
  if (!row) throw new Refusal(`There is no folder ${id} in this campaign.`);
  return row;
}

/** The folder and those that hold it, outermost first. Null is the top, and has an empty trail. */
export function folderTrail(store: Store, id: number | null): Folder[] {
  const trail = new Map<number, Folder>();
  // The second condition only matters in a write that is about to be refused for its circle.
  for (let next = id; next !== null && !trail.has(next);) {
    const row = requireFolder(store, next);
    trail.set(next, { id: next, name: row.name, visibility: row.visibility });
    next = row.parent_id;
  }
  return [...trail.values()].reverse();
}

/** Such as "People/Nobles". For players, use `Reader.folders`. */
export function folderPath(store: Store, id: number | null): string {
  return folderTrail(store, id)
    .map(({ name }) => name)
    .join('/');
}

export function findChildFolder(
  store: Store,
  parentId: number | null,
  name: string,
): number | undefined {
  return store.value('SELECT id FROM folders WHERE parent_id IS +? AND name = +?', parentId, name);
}

/** The folder at the end of these names, which is made if it is not there. */
export function ensureFolder(
  store: Store,
  names: string[],
  parentId: number | null = null,
): number | null {
  if (folderTrail(store, parentId).length + names.length > MAX_FOLDER_DEPTH)
    throw new Refusal(`Folders nest at most ${MAX_FOLDER_DEPTH} deep.`);
  return names.reduce(
    (parent_id, name) =>
      findChildFolder(store, parent_id, name) ?? store.insert(foldersTable, { parent_id, name }),
    parentId,
  );
}

/** SQL for the ids of the folders in a JSON array, and of all the folders inside them. */
export const FOLDERS_WITHIN = `(WITH RECURSIVE within (id) AS (
  SELECT value FROM json_each(?) UNION SELECT f.id FROM within JOIN folders f ON f.parent_id = within.id
) SELECT id FROM within)`;
