import { navigate } from 'wouter/use-hash-location';
import type { Items, TreeRow } from '#shared/features/folders/commands.ts';
import { kindHeading } from '#shared/features/folders/kinds.ts';
import type { Kind } from '#shared/model/kinds.ts';
import { queryClient, readOptions } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { call } from '#renderer/core/connection.ts';
import { keepArrangement } from '#renderer/ui/arrangement.ts';
import { createAndOpen, entryPath } from '#renderer/ui/navigation.ts';
import { tellOfResidents } from '#renderer/features/trash/index.ts';
import {
  cursor,
  goTo,
  goToItem,
  isFolder,
  type Item,
  moving,
  NOTHING,
  isOpen,
  treeBy,
  TREES,
  renaming,
  selection,
  setOpen,
} from './state.ts';

export const showTree = (): void => keepArrangement({ pane: TREES.folder.title, folded: false });

/** Opens the lines around an entry, and puts the cursor on it. */
export async function showEntry(id: number): Promise<void> {
  // The entry's page asks the same, and says so if the entry is gone.
  const entry = await queryClient.fetchQuery(readOptions('entry.get', { id })).catch(() => null);
  if (!entry) return;
  const around = { folder: entry.folders, place: entry.path, kind: [kindHeading(entry.kind)] };
  setOpen(
    around[treeBy()].map((holder) => holder.id),
    true,
  );
  await goToItem(entry);
}

/** Opens an entry, and opens or closes a folder. */
export function activate(row: TreeRow): void {
  if (isFolder(row)) setOpen([row.id], !isOpen(row));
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

/** `holderId` is a line of the tree on show. */
export function newEntry(kind: Kind, holderId: number | null): Promise<void> {
  const under = { folder: { folderId: holderId }, place: { placeId: holderId }, kind: {} };
  return createAndOpen(kind, under[treeBy()]);
}

export async function moveToPlace(ids: number[], placeId: number | null): Promise<void> {
  if ((await act('entry.move', { ids, placeId })) !== undefined && placeId)
    setOpen([placeId], true);
}

export function rename(item: Item, name: string): Promise<unknown> {
  const { id } = item;
  return isFolder(item)
    ? call('folder.rename', { id, name })
    : call('entry.update', { id, set: { name } });
}

export async function move(items: Items, to: number | null, path?: string): Promise<void> {
  const trail = await act('folder.move', { ...items, to, path });
  if (!trail || treeBy() !== 'folder') return;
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
