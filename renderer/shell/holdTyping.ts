import { delay } from 'es-toolkit';

const EDITING_KEYS: Record<string, string> = {
  Backspace: 'delete',
  Delete: 'forwardDelete',
  Enter: 'insertLineBreak',
};

const held: string[] = [];
let waiting = 0;
let queue = Promise.resolve();

function hold(event: KeyboardEvent): void {
  const edits = event.key.length === 1 || event.key in EDITING_KEYS;
  const inBox = (event.target as Element).matches('input, textarea, [contenteditable]');
  if (!edits || !inBox || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  held.push(event.key);
}

async function release(): Promise<void> {
  // Lets React draw the text that the keys are to land in.
  await delay(0);
  waiting -= 1;
  if (waiting > 0) return;
  window.removeEventListener('keydown', hold, true);
  // Nothing else types into whichever kind of box has the focus.
  for (const key of held.splice(0))
    document.execCommand(EDITING_KEYS[key] ?? 'insertText', false, key);
}

/** Runs work that replaces the text on screen. Keys pressed meanwhile are typed once it is over. */
export function holdTyping(work: () => Promise<void>): Promise<void> {
  waiting += 1;
  window.addEventListener('keydown', hold, true);
  const finished = queue.then(work);
  queue = finished.then(release, release);
  return finished;
}
