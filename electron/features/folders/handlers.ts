import { memoize } from 'es-toolkit';
import type { Items } from '#shared/features/folders/commands.ts';
import { MAX_FOLDER_DEPTH } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import { sortedByName, startingWords } from '#shared/text/fold.ts';
import { countOf } from '#shared/text/numbers.ts';
import {
  ensureFolder,
  findChildFolder,
  folderPath,
  folderTrail,
  FOLDERS_WITHIN,
  requireFolder,
} from '#electron/core/entries/folders.ts';
import { describeAll, requireRows } from '#electron/core/entries/read.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { foldersTable } from '#electron/core/tables.ts';
import { Tree } from './tree.ts';

const MAX_FOUND = 50;

/** Takes the entries' ids and then the folders', each as a JSON array. */
const CHOSEN = `(id IN ${LISTED} OR folder_id IN ${FOLDERS_WITHIN})`;

/** For the label of a step. It refuses items that are not there. */
function describe(store: Store, { ids, folderIds }: Items): string {
  const [first, ...more] = folderIds.map((id) => requireFolder(store, id));
  const parts = [
    first && (more.length > 0 ? countOf(folderIds.length, 'folder') : `the folder ${first.name}`),
    ids.length > 0 && describeAll(requireRows(store, ids)),
  ].filter(Boolean);
  if (parts.length === 0) throw new Refusal('Choose at least one entry or folder.');
  return parts.join(' and ');
}

const titleOf = (store: Store, id: number | null): string =>
  id === null ? 'the top level' : `the folder ${folderPath(store, id)}`;

function assertNameIsFree(store: Store, parentId: number | null, name: string, id: number): void {
  if ((findChildFolder(store, parentId, name) ?? id) !== id)
    throw new Refusal(`There is already a folder named ${name} in ${titleOf(store, parentId)}.`);
}

function assertNotTooDeep(store: Store, id: number | null): void {
  const levelsLeft = MAX_FOLDER_DEPTH - folderTrail(store, id).length;
  const below = store.value<number>(
    `WITH RECURSIVE within (id, depth) AS (
       SELECT @id, 0 UNION ALL SELECT f.id, depth + 1 FROM within JOIN folders f ON parent_id = within.id
       WHERE depth <= @levelsLeft
     ) SELECT max(depth) FROM within`,
    { id, levelsLeft },
  );
  if (Number(below) > levelsLeft)
    throw new Refusal(`Folders nest at most ${MAX_FOLDER_DEPTH} deep.`);
}

export const folderHandlers: Handlers<'folder.'> = {
  'folder.tree'({ store }, { offset, limit, ...view }) {
    const tree = new Tree(store, view);
    return { total: tree.total, offset, rows: tree.rows(offset, limit) };
  },

  'folder.locate'({ store }, { id, isFolder, ...view }) {
    const tree = new Tree(store, view);
    return isFolder ? tree.lineOfHeading(id) : tree.lineOfEntry(id);
  },

  'folder.seek': ({ store }, { from, text, ...view }) => new Tree(store, view).seek(from, text),
  'folder.range': ({ store }, { from, to, ...view }) => new Tree(store, view).range(from, to),

  'folder.search'({ store }, { text }) {
    const folders = new Map(store.all(foldersTable).map((row) => [row.id, row]));
    const pathOf = memoize((id: number): string => {
      const { parent_id, name = '' } = folders.get(id) ?? {};
      return parent_id ? `${pathOf(parent_id)}/${name}` : name;
    });
    const matches = startingWords(text);
    const found = [...folders.keys()]
      .map((id) => ({ id, name: pathOf(id) }))
      .filter(({ name }) => matches(name));
    return sortedByName(found)
      .slice(0, MAX_FOUND)
      .map(({ id, name }) => ({ id, path: name }));
  },

  'folder.ensure'({ store }, { path, parentId }) {
    const id = ensureFolder(store, path, parentId);
    return { value: id, label: `Create ${titleOf(store, id)}` };
  },

  'folder.create'({ store }, { name, parentId }) {
    let free = name;
    for (let number = 2; findChildFolder(store, parentId, free); number++)
      free = `${name} ${number}`;
    const id = Number(ensureFolder(store, [free], parentId));
    return { value: id, label: `Create ${titleOf(store, id)}` };
  },

  'folder.rename'({ store }, { id, name }) {
    const folder = requireFolder(store, id);
    assertNameIsFree(store, folder.parent_id, name, id);
    store.update(foldersTable, id, { name });
    return done(`Rename the folder ${folder.name} to ${name}`);
  },

  'folder.move'({ store }, { path = [], ...input }) {
    const what = describe(store, input);
    const to = ensureFolder(store, path, input.to);
    // What is chosen inside a chosen folder travels with that folder.
    const carried = new Set(
      store.values<number | null>(
        `SELECT * FROM ${FOLDERS_WITHIN}`,
        JSON.stringify(input.folderIds),
      ),
    );
    const folders = input.folderIds
      .map((id) => requireFolder(store, id))
      .filter(({ parent_id }) => !carried.has(parent_id));
    if (carried.has(to)) throw new Refusal('A folder cannot be moved into itself.');
    for (const { id, name } of folders) {
      assertNameIsFree(store, to, name, id);
      store.update(foldersTable, id, { parent_id: to });
      assertNotTooDeep(store, id);
    }
    store.run(
      `UPDATE entries SET folder_id = ? WHERE id IN ${LISTED} AND ifnull(folder_id, 0) NOT IN ${LISTED}`,
      to,
      JSON.stringify(input.ids),
      JSON.stringify([...carried]),
    );
    return { value: folderTrail(store, to), label: `Move ${what} to ${titleOf(store, to)}` };
  },

  'folder.reveal'({ store }, { visibility, ...items }) {
    const what = describe(store, items);
    const [ids, folderIds] = [items.ids, items.folderIds].map((list) => JSON.stringify(list));
    store.run(
      `UPDATE entries SET visibility = ? WHERE ${CHOSEN} AND (trashed_at IS NULL OR ? = 'hidden')`,
      visibility,
      ids,
      folderIds,
      visibility,
    );
    store.run(
      `UPDATE folders SET visibility = ? WHERE id IN ${FOLDERS_WITHIN}`,
      visibility,
      folderIds,
    );
    return done(
      visibility === 'players' ? `Reveal ${what} to players` : `Hide ${what} from players`,
    );
  },

  'folder.delete'({ store, wallClock }, items) {
    const what = describe(store, items);
    store.run(
      `UPDATE entries SET trashed_at = ? WHERE ${CHOSEN} AND trashed_at IS NULL`,
      wallClock(),
      JSON.stringify(items.ids),
      JSON.stringify(items.folderIds),
    );
    for (const id of items.folderIds) {
      const folder = store.find(foldersTable, id);
      // It has gone with a chosen folder that held it.
      if (!folder) continue;
      store.run(
        `UPDATE entries SET folder_id = ? WHERE folder_id IN ${FOLDERS_WITHIN}`,
        folder.parent_id,
        `[${id}]`,
      );
      store.run(`DELETE FROM folders WHERE id IN ${FOLDERS_WITHIN}`, `[${id}]`);
    }
    return done(items.folderIds.length > 0 ? `Delete ${what}` : `Move ${what} to the trash`);
  },
};
