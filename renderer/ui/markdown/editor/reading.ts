// What reading needs from the editor: ticking a task, and landing on a heading that is out of sight.
import { EditorView } from '@codemirror/view';
import { withTaskTicked } from '#shared/markdown/tasks.ts';
import { landOn } from '../landing.ts';
import { blocksIn, drawnAt, preview, setWriting } from './preview.ts';
import { difference } from './source.ts';

const OWN_TASK = 'input[data-tick]:not([data-tick*=":"])';

/** True if what was clicked is the box of one of the text's own tasks. */
export function tick(view: EditorView, box: EventTarget): boolean {
  if (!(box instanceof HTMLInputElement) || !box.matches(OWN_TASK)) return false;
  const block = box.closest('.drawn');
  const at = view.posAtDOM(block ?? box);
  const span = block && drawnAt(view.state, at);
  const old = span ? view.state.sliceDoc(span.from, span.to) : '';
  const index = [...(block?.querySelectorAll(OWN_TASK) ?? [])].indexOf(box);
  const { from, to, insert } = span
    ? difference(old, withTaskTicked(old, index, box.checked))
    : { from: 1, to: 2, insert: box.checked ? 'x' : ' ' };
  const start = span ? span.from : at;
  view.dispatch({ changes: { from: start + from, to: start + to, insert }, userEvent: 'tick' });
  return true;
}

export function land(view: EditorView, key: string): void {
  const block = view.state.field(preview).blocks.iter();
  while (block.value && !blocksIn(block.value).some(({ landings }) => landings().includes(key)))
    block.next();
  const scroll = block.value ? [EditorView.scrollIntoView(block.from, { y: 'start' })] : [];
  view.dispatch({ effects: [setWriting.of(false), ...scroll] });
  // The editor draws what has come into view in the next frame.
  requestAnimationFrame(() => landOn(view.contentDOM, key));
}
