// What the tree shows and has selected. It lives outside React, so that each of a quick run of keys sees the last one's result.
import { union, without } from 'es-toolkit';
import type { Items, TreeRow } from '#shared/features/folders/commands.ts';
import { ask } from '#renderer/core/connection.ts';
import { queryClient, readOptions } from '#renderer/core/reads.ts';
import { Signal } from '#renderer/core/signal.ts';
import { complain } from '#renderer/core/writes.ts';
import { keepSidebar, sidebar } from '#renderer/ui/panes.ts';

export const FOLDER_PANE = 'Folders';

export type Item = Pick<TreeRow, 'id' | 'kind'>;

export const NOTHING: Items = { ids: [], folderIds: [] };

export const selection = new Signal(NOTHING);
/** The line that the keys act on, and the one from which Shift selects. */
export const cursor = new Signal({ line: 0, anchor: 0 });
export const renaming = new Signal<Item | null>(null);
/** What the "Move to a folder" dialog is open for. */
export const moving = new Signal<Items | null>(null);

export function resetTree(): void {
  selection.set(NOTHING);
  cursor.set({ line: 0, anchor: 0 });
  renaming.set(null);
  moving.set(null);
}

export const isFolder = ({ kind }: Item): boolean => kind === 'folder';
export const listFor = (item: Item): keyof Items => (isFolder(item) ? 'folderIds' : 'ids');
export const only = (item: Item): Items => ({ ...NOTHING, [listFor(item)]: [item.id] });
export const isSelected = (item: Item): boolean => selection.get()[listFor(item)].includes(item.id);

/** An action on a selected line takes the whole selection. */
export const chosenWith = (item: Item): Items => (isSelected(item) ? selection.get() : only(item));

/** The folder that receives what is made or dropped on a line. */
export const folderAt = (row: TreeRow): number | null => (isFolder(row) ? row.id : row.parentId);

export const openFolders = (): number[] => sidebar.get().openFolders ?? [];

export function setOpen(ids: number[], open: boolean): void {
  const next = open ? union(openFolders(), ids) : without(openFolders(), ...ids);
  if (next.length !== openFolders().length) keepSidebar({ openFolders: next });
}

const PAGE_SIZE = 50;

/** The lines around one line: enough to fill any window below it. */
export const pageAround = (line: number): { open: number[]; offset: number; limit: number } => ({
  open: openFolders(),
  offset: Math.max(0, Math.floor(line / PAGE_SIZE) - 1) * PAGE_SIZE,
  limit: PAGE_SIZE * 4,
});

/** Past either end, it is the nearest line. */
export async function rowNear(wanted: number): Promise<{ line: number; row?: TreeRow }> {
  const line = Math.max(0, wanted);
  const page = await queryClient.fetchQuery(readOptions('folder.tree', pageAround(line)));
  if (line > 0 && line >= page.total) return rowNear(page.total - 1);
  return { line, row: page.rows[line - page.offset] };
}

/** Moves the cursor, and selects that line alone, or all from the anchor on, or leaves the selection be. */
export async function goTo(
  wanted: number,
  select: 'line' | 'range' | 'keep' = 'line',
): Promise<void> {
  const { line, row } = await rowNear(wanted);
  const anchor = select === 'range' ? cursor.get().anchor : line;
  cursor.set({ line, anchor });
  if (select === 'line') selection.set(row ? only(row) : NOTHING);
  if (select === 'range') await selectLines(anchor, line);
}

export async function selectLines(from: number, to: number): Promise<void> {
  selection.set(await ask('folder.range', { open: openFolders(), from, to }));
}

export function toggleSelected(item: Item): void {
  const ids = selection.get()[listFor(item)];
  const next = isSelected(item) ? without(ids, item.id) : [...ids, item.id];
  selection.set({ ...selection.get(), [listFor(item)]: next });
}

export async function goToItem(item: Item, select?: 'keep'): Promise<void> {
  const line = await ask('folder.locate', {
    open: openFolders(),
    id: item.id,
    isFolder: isFolder(item),
  });
  if (line !== null) await goTo(line, select);
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs the work once all that was asked for before it is done. */
export function inTurn(work: () => unknown): void {
  lastTurn = lastTurn.then(work).catch(complain);
}
