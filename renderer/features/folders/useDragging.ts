import { type DOMAttributes, type DragEvent, useEffect, useState } from 'react';
import type { TreeRow } from '#shared/features/folders/commands.ts';
import { dragEntries } from '#renderer/ui/entryDrag.ts';
import { move } from './actions.ts';
import { chosenWith, inTurn, setOpen } from './state.ts';

const ITEMS = 'application/x-arbiter-items';
/** A closed folder opens once a drag has rested on it for this long. */
const REST_MS = 700;

interface Dragging {
  /** The folder under a drag, or null for the top. */
  over: number | null | undefined;
  source(row: TreeRow): DOMAttributes<HTMLElement>;
  target(folderId: number | null): DOMAttributes<HTMLElement>;
}

export function useDragging(): Dragging {
  const [over, setOver] = useState<number | null>();
  useEffect(() => {
    const timer = setTimeout(() => over && setOpen([over], true), REST_MS);
    return () => clearTimeout(timer);
  }, [over]);

  const ours = (work: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes(ITEMS)) return;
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
    target: (folderId) => ({
      onDragOver: ours(() => setOver(folderId)),
      onDragLeave: ours(() => setOver(undefined)),
      onDrop: ours(({ dataTransfer }) => {
        const items = JSON.parse(dataTransfer.getData(ITEMS));
        setOver(undefined);
        // A folder that is let go on itself was only nudged.
        if (!items.folderIds.includes(folderId)) inTurn(() => move(items, folderId));
      }),
    }),
  };
}
