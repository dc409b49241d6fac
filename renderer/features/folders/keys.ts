// The keys of the ARIA tree pattern, with those of a file manager.
import type { KeyboardEvent } from 'react';
import type { TreeRow } from '#shared/features/folders/commands.ts';
import { ask } from '#renderer/core/connection.ts';
import { pressedAmong } from '#renderer/ui/shortcuts.tsx';
import { activate, remove } from './actions.ts';
import {
  chosenWith,
  cursor,
  goTo,
  goToItem,
  inTurn,
  moving,
  only,
  canOpen,
  isKind,
  isOpen,
  treeBy,
  treeView,
  renaming,
  rowNear,
  selection,
  selectLines,
  setOpen,
  toggleSelected,
} from './state.ts';

const PAGE_LINES = 15;
const LAST_LINE = 10 ** 9;
/** After this pause, letters begin a new name. */
const TYPING_PAUSE_MS = 700;

type Work = (row: TreeRow, line: number) => unknown;

let typed = { text: '', at: -Infinity };

function seek(letter: string, at: number): Work {
  const text = at - typed.at < TYPING_PAUSE_MS ? typed.text + letter : letter;
  typed = { text, at };
  return async (_, line) => {
    const from = text === letter ? line + 1 : line;
    const found = await ask('folder.seek', { ...treeView(), from, text });
    if (found !== null) await goTo(found);
  };
}

function inward(row: TreeRow, line: number): unknown {
  if (!canOpen(row)) return undefined;
  return isOpen(row) ? row.holds && goTo(line + 1) : setOpen([row.id], true);
}

function outward(row: TreeRow): unknown {
  if (isOpen(row)) return setOpen([row.id], false);
  return (
    row.parentId && goToItem({ id: row.parentId, kind: treeBy() === 'place' ? 'place' : 'folder' })
  );
}

function workFor(event: KeyboardEvent): Work | undefined {
  const shortcut = pressedAmong<Work>(event, {
    renameInTree: (row) => isKind(row) || renaming.set(row),
    moveToFolder: (row) => isKind(row) || moving.set(chosenWith(row)),
    deleteInTree: (row) => isKind(row) || remove(chosenWith(row)),
    selectAllInTree: () => selectLines(0, LAST_LINE),
  });
  if (shortcut || event.altKey) return shortcut;

  const { key, timeStamp } = event;
  const withMod = event.ctrlKey || event.metaKey;
  const continuesName = timeStamp - typed.at < TYPING_PAUSE_MS;
  if (key.length === 1 && !withMod && (continuesName || !' ?'.includes(key)))
    return seek(key, timeStamp);

  const select = event.shiftKey ? 'range' : withMod ? 'keep' : 'line';
  const by =
    (lines: number): Work =>
    (_, line) =>
      goTo(line + lines, select);
  const works: Record<string, Work> = {
    ArrowDown: by(1),
    ArrowUp: by(-1),
    PageDown: by(PAGE_LINES),
    PageUp: by(-PAGE_LINES),
    End: by(LAST_LINE),
    Home: by(-LAST_LINE),
    ArrowRight: inward,
    ArrowLeft: outward,
    Enter: activate,
    ' ': toggleSelected,
    Escape: (row) => selection.set(only(row)),
  };
  if (works[key]) typed.at = -Infinity;
  return works[key];
}

export function onTreeKey(event: KeyboardEvent): void {
  const work = workFor(event);
  if (!work) return;
  event.preventDefault();
  event.stopPropagation();
  inTurn(async () => {
    const { row, line } = await rowNear(cursor.get().line);
    if (row) await work(row, line);
  });
}
