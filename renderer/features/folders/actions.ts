import { navigate } from 'wouter/use-hash-location';
import type { Items, TreeRow } from '#shared/features/folders/commands.ts';
import type { Kind } from '#shared/model/kinds.ts';
import { ask } from '#renderer/core/connection.ts';
import { act } from '#renderer/core/writes.ts';
import { createAndOpen, entryPath } from '#renderer/ui/navigation.ts';
import { keepSidebar } from '#renderer/ui/panes.ts';
import { tellOfResidents } from '#renderer/features/trash/index.ts';
import {
  cursor,
  FOLDER_PANE,
  goTo,
  goToItem,
  isFolder,
  type Item,
  moving,
  NOTHING,
  openFolders,
  renaming,
  selection,
  setOpen,
} from './state.ts';

export const showTree = (): void => keepSidebar({ pane: FOLDER_PANE, folded: false });

/** Opens the folders around an entry, and puts the cursor on it. */
export async function showEntry(id: number): Promise<void> {
  const entry = await ask('entry.get', { id });
  setOpen(
    entry.folders.map((folder) => folder.id),
    true,
  );
  await goToItem(entry);
}

/** Opens an entry, and opens or closes a folder. */
export function activate(row: TreeRow): void {
  if (isFolder(row)) setOpen([row.id], !openFolders().includes(row.id));
  else navigate(entryPath(row.id));
}

export async function newFolder(parentId: number | null): Promise<void> {
  const id = await act('folder.create', { name: 'New folder', parentId });
  if (!id) return;
  showTree();
  if (parentId) setOpen([parentId], true);
  await goToItem({ id, kind: 'folder' });
  renaming.set({ id, kind: 'folder' });
}

export const newEntry = (kind: Kind, folderId: number | null): Promise<void> =>
  createAndOpen(kind, { folderId });

/** False if the name was refused. */
export async function rename(item: Item, name: string): Promise<boolean> {
  const { id } = item;
  const answer = isFolder(item)
    ? await act('folder.rename', { id, name })
    : await act('entry.update', { id, set: { name } });
  return answer !== undefined;
}

export async function move(items: Items, to: number | null, path?: string): Promise<void> {
  const trail = await act('folder.move', { ...items, to, path });
  if (!trail) return;
  setOpen(
    trail.map(({ id }) => id),
    true,
  );
  const [[folderId], [entryId]] = [items.folderIds, items.ids];
  await goToItem(
    folderId ? { id: folderId, kind: 'folder' } : { id: Number(entryId), kind: 'note' },
    'keep',
  );
}

export const moveToFolder = (ids: number[]): void => moving.set({ ids, folderIds: [] });

export async function remove(items: Items): Promise<void> {
  if ((await act('folder.delete', items)) === undefined) return;
  if (items.ids.length > 0) tellOfResidents(items.ids);
  selection.set(NOTHING);
  await goTo(cursor.get().line, 'keep');
}

export async function duplicate(ids: number[]): Promise<void> {
  const [first, ...more] = (await act('duplicate', { ids })) ?? [];
  if (first && more.length === 0) navigate(entryPath(first));
}
