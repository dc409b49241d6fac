// What the tree shows and has selected. It lives outside React, so that each of a quick run of keys sees the last one's result.
import { findKey, union, without } from 'es-toolkit';
import type { Items, TreeBy, TreeRow, TreeView } from '#shared/features/folders/commands.ts';
import { ask } from '#renderer/core/connection.ts';
import { queryClient, readOptions } from '#renderer/core/reads.ts';
import { campaignSignal } from '#renderer/core/signal.ts';
import { complain } from '#renderer/core/writes.ts';
import { arrangement, keepArrangement } from '#renderer/ui/arrangement.ts';

/** Each tree's title, and where the host keeps its open lines. */
export const TREES = {
  folder: { title: 'Folders', kept: 'openFolders' },
  place: { title: 'Places', kept: 'openPlaces' },
  kind: { title: 'Kinds', kept: 'openKinds' },
} as const;

export const treeBy = (): TreeBy =>
  findKey(TREES, ({ title }) => title === arrangement.get().pane) ?? 'folder';

export type Item = Pick<TreeRow, 'id' | 'kind'>;

export const NOTHING: Items = { ids: [], folderIds: [] };

export const selection = campaignSignal(NOTHING);
/** The line that the keys act on, and the one from which Shift selects. */
export const cursor = campaignSignal({ line: 0, anchor: 0 });
export const renaming = campaignSignal<Item | null>(null);
/** What the "Move to a folder" dialog is open for. */
export const moving = campaignSignal<Items | null>(null);

export function resetTree(): void {
  selection.set(NOTHING);
  cursor.set({ line: 0, anchor: 0 });
  renaming.set(null);
  moving.set(null);
}

export const isFolder = ({ kind }: Item): boolean => kind === 'folder';
export const listFor = (item: Item): keyof Items => (isFolder(item) ? 'folderIds' : 'ids');
export const canOpen = (row: TreeRow): boolean => isFolder(row) || Boolean(row.holds);
/** The heading of a kind is drawn as a folder, but nothing can be done to it. */
export const isKind = (item: Item): boolean => isFolder(item) && treeBy() === 'kind';
export const only = (item: Item): Items =>
  isKind(item) ? NOTHING : { ...NOTHING, [listFor(item)]: [item.id] };
export const isSelected = (item: Item): boolean => selection.get()[listFor(item)].includes(item.id);

/** An action on a selected line takes the whole selection. */
export const chosenWith = (item: Item): Items => (isSelected(item) ? selection.get() : only(item));

/** The folder, place or kind that receives what is made or dropped on a line. */
export function holderAt(row: TreeRow): number | null {
  const isPlace = treeBy() === 'place' && (row.kind === 'realm' || row.kind === 'place');
  return isPlace || isFolder(row) ? row.id : row.parentId;
}

const openLines = (): number[] => arrangement.get()[TREES[treeBy()].kept] ?? [];

export const treeView = (): TreeView => ({ by: treeBy(), open: openLines() });

export const isOpen = (row: TreeRow): boolean => canOpen(row) && openLines().includes(row.id);

export function setOpen(ids: number[], open: boolean): void {
  const next = open ? union(openLines(), ids) : without(openLines(), ...ids);
  if (next.length !== openLines().length) keepArrangement({ [TREES[treeBy()].kept]: next });
}

const PAGE_SIZE = 50;

/** The lines around one line: enough to fill any window below it. */
export const pageAround = (line: number): TreeView & { offset: number; limit: number } => ({
  ...treeView(),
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
  selection.set(await ask('folder.range', { ...treeView(), from, to }));
}

export function toggleSelected(item: Item): void {
  if (isKind(item)) return;
  const ids = selection.get()[listFor(item)];
  const next = isSelected(item) ? without(ids, item.id) : [...ids, item.id];
  selection.set({ ...selection.get(), [listFor(item)]: next });
}

export async function goToItem(item: Item, select?: 'keep'): Promise<void> {
  const line = await ask('folder.locate', {
    ...treeView(),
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
