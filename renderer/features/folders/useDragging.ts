import { type DOMAttributes, type DragEvent, useEffect, useState } from 'react';
import type { Items, TreeRow } from '#shared/features/folders/commands.ts';
import { carriesEntries, draggedIds, dragEntries } from '#renderer/ui/entryDrag.ts';
import { move, moveToPlace } from './actions.ts';
import { chosenWith, inTurn, setOpen, treeBy } from './state.ts';

const ITEMS = 'application/x-arbiter-items';
/** A closed folder opens once a drag has rested on it for this long. */
const REST_MS = 700;

interface Dragging {
  /** The folder or place under a drag, or null for the top. */
  over: number | null | undefined;
  source(row: TreeRow): DOMAttributes<HTMLElement>;
  target(holderId: number | null): DOMAttributes<HTMLElement>;
}

/** Lines of the tree, or else entries that were dragged from a link or a list. */
const itemsIn = (transfer: DataTransfer): Items =>
  transfer.types.includes(ITEMS)
    ? JSON.parse(transfer.getData(ITEMS))
    : { ids: draggedIds(transfer), folderIds: [] };

export function useDragging(): Dragging {
  const [over, setOver] = useState<number | null>();
  useEffect(() => {
    const timer = setTimeout(() => over && setOpen([over], true), REST_MS);
    return () => clearTimeout(timer);
  }, [over]);

  const ours = (work: (event: DragEvent) => void) => (event: DragEvent) => {
    const { dataTransfer } = event;
    if (
      treeBy() === 'kind' ||
      !(dataTransfer.types.includes(ITEMS) || carriesEntries(dataTransfer))
    )
      return;
    event.preventDefault();
    event.stopPropagation();
    work(event);
  };
  return {
    over,
    source: (row) => ({
      onDragStart({ dataTransfer }) {
        const items = chosenWith(row);
        dataTransfer.setData(ITEMS, JSON.stringify(items));
        if (items.ids.length > 0) dragEntries(dataTransfer, items.ids);
      },
    }),
    target: (holderId) => ({
      onDragOver: ours(() => setOver(holderId)),
      onDragLeave: ours(() => setOver(undefined)),
      onDrop: ours(({ dataTransfer }) => {
        const items = itemsIn(dataTransfer);
        setOver(undefined);
        const byPlace = treeBy() === 'place';
        // A line that is let go on itself was only nudged.
        if (holderId && (byPlace ? items.ids : items.folderIds).includes(holderId)) return;
        inTurn(() => (byPlace ? moveToPlace(items.ids, holderId) : move(items, holderId)));
      }),
    }),
  };
}
