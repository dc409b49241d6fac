// Any link to an entry can be dragged, and has the entry's right-click menu: the shell listens for both.
import type { Entry } from '#shared/model/entry.ts';
import { ask } from '#renderer/core/connection.ts';
import { complain } from '#renderer/core/writes.ts';

const ENTRIES = 'application/x-arbiter-entries';
const MAX_DROPPED = 200;

/** Spread on what is no link, such as a row or a card, to give it the same drag and menu. */
export const entryHandle = (id: number): { draggable: true; 'data-entry-id': number } => ({
  draggable: true,
  'data-entry-id': id,
});

/** The entry that an element stands for, if any. */
export function entryAt(target: EventTarget | null): number | undefined {
  if (!(target instanceof Element)) return undefined;
  const holder = target.closest<HTMLElement>('[data-entry-id], [data-entry], a[href^="#/entry/"]');
  const { entryId, entry } = holder?.dataset ?? {};
  return Number(entryId ?? entry ?? holder?.getAttribute('href')?.split('/')[2]) || undefined;
}

export function dragEntries(transfer: DataTransfer, ids: number[]): void {
  transfer.setData(ENTRIES, JSON.stringify(ids));
  transfer.effectAllowed = 'all';
}

export const carriesEntries = (transfer: DataTransfer | null): transfer is DataTransfer =>
  transfer?.types.includes(ENTRIES) ?? false;

export const draggedIds = (transfer: DataTransfer): number[] =>
  JSON.parse(transfer.getData(ENTRIES) || '[]');

/** Call it during the drop, after which the browser empties the transfer. */
export async function droppedEntries(transfer: DataTransfer): Promise<Entry[]> {
  const ids = draggedIds(transfer);
  if (ids.length > MAX_DROPPED) throw new Error(`Drop at most ${MAX_DROPPED} entries at once.`);
  return Promise.all(ids.map((id) => ask('entry.get', { id })));
}

/** What React's event and the browser's have in common. */
type Drag = Pick<
  DragEvent,
  'dataTransfer' | 'clientX' | 'clientY' | 'preventDefault' | 'stopPropagation'
>;

/** Spread on an element that takes dropped entries. The point is in the window's coordinates. */
export function entryDrop(
  take: (entries: Entry[], point: { x: number; y: number }) => unknown,
): Record<'onDragOver' | 'onDrop', (event: Drag) => void> {
  function accept(event: Drag): boolean {
    if (!carriesEntries(event.dataTransfer)) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }
  return {
    onDragOver: accept,
    onDrop(event) {
      if (!accept(event) || !event.dataTransfer) return;
      const point = { x: event.clientX, y: event.clientY };
      droppedEntries(event.dataTransfer)
        .then((entries) => take(entries, point))
        .catch(complain);
    },
  };
}
