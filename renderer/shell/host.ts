import type { MenuAction } from '#shared/contract/messages.ts';
import type { ShortcutName } from '#shared/contract/shortcuts.ts';
import { desktop } from '#renderer/core/connection.ts';
import { arrivals, saveBeforeClosing, unsavedDrafts } from '#renderer/core/drafts.ts';
import { draggedIds, dragEntries, entryAt } from '#renderer/ui/entryDrag.ts';
import { pressedAmong } from '#renderer/ui/shortcuts.tsx';
import { followAddress, keepTabs } from '#renderer/ui/workspace.ts';
import { perform } from './actions.ts';

/** In a box that saves nothing, such as a search or a dialog, undo belongs to the text. */
function typingUnsavedText(): boolean {
  const box = document.activeElement;
  const takesText =
    box instanceof HTMLTextAreaElement || (box instanceof HTMLInputElement && box.type === 'text');
  return (
    takesText &&
    !box.hasAttribute('data-saves') &&
    (box.value !== '' || box.closest('[role=dialog]') !== null)
  );
}

const KEYED: Partial<Record<ShortcutName, MenuAction>> = {
  search: 'search',
  undo: 'undo',
  redo: 'redo',
  back: 'back',
  forward: 'forward',
};

const editsText = (action: MenuAction): action is 'undo' | 'redo' =>
  (action === 'undo' || action === 'redo') && typingUnsavedText();

/** Connects the page to its keyboard, its menu and the closing of its window. */
export function listenToHost(): void {
  window.addEventListener('keydown', (event) => {
    const action = pressedAmong(event, KEYED);
    if (!action || editsText(action)) return;
    // An editor may use the same keys to move its cursor.
    if (event.defaultPrevented && (action === 'back' || action === 'forward')) return;
    event.preventDefault();
    perform(action);
  });

  window.addEventListener('hashchange', followAddress);
  window.addEventListener('dragstart', ({ target, dataTransfer }) => {
    const id = entryAt(target);
    // The tree has already said which of its lines go.
    if (id && dataTransfer && draggedIds(dataTransfer).length === 0)
      dragEntries(dataTransfer, [id]);
  });

  desktop?.onMenu((action) => {
    if (editsText(action)) desktop?.editText(action);
    else perform(action);
  });
  desktop?.onFlush(() => {
    keepTabs.flush();
    return saveBeforeClosing();
  });

  const sendLastKeystrokes = (): void =>
    unsavedDrafts().forEach(({ editor }) => editor?.saveAtOnce());
  window.addEventListener('pagehide', sendLastKeystrokes);
  window.addEventListener('beforeunload', (event) => {
    sendLastKeystrokes();
    keepTabs.flush();
    if (arrivals.size > 0 || unsavedDrafts().some(({ problem }) => problem)) event.preventDefault();
  });
}
