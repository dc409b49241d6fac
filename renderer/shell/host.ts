import type { MenuAction } from '../../shared/contract/messages.ts';
import { desktop } from '../core/connection.ts';
import { saveAllDrafts, unsavedDrafts } from '../core/drafts.ts';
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

function shortcut({
  key,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: KeyboardEvent): MenuAction | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const actions: Record<string, MenuAction> = {
    k: 'search',
    y: 'redo',
    z: shiftKey ? 'redo' : 'undo',
  };
  return actions[key.toLowerCase()];
}

/** Ties the page to its keyboard, its menu and the closing of its window. */
export function listenToHost(): void {
  window.addEventListener('keydown', (event) => {
    // A browser does this itself.
    const step =
      desktop &&
      event.altKey &&
      !(event.target as HTMLElement).matches('input, textarea, [contenteditable]') &&
      { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) history.go(step);
    const action = shortcut(event);
    if (!action || (action !== 'search' && typingUnsavedText())) return;
    event.preventDefault();
    perform(action);
  });

  desktop?.onMenu((action) => {
    if ((action === 'undo' || action === 'redo') && typingUnsavedText()) desktop?.editText(action);
    else perform(action);
  });
  desktop?.onFlush(saveAllDrafts);

  const sendLastKeystrokes = (): void =>
    unsavedDrafts().forEach(({ editor }) => editor.saveAtOnce());
  window.addEventListener('pagehide', sendLastKeystrokes);
  window.addEventListener('beforeunload', (event) => {
    sendLastKeystrokes();
    if (unsavedDrafts().some(({ problem }) => problem)) event.preventDefault();
  });
}
