// How the pointer and the arrow keys get into a drawn block, and when the cursor is gone.
import { EditorSelection, type Extension } from '@codemirror/state';
import { EditorView, keymap, type MouseSelectionStyle, ViewPlugin } from '@codemirror/view';
import { offsetIn } from './drawnText.ts';
import { drawnAt, preview, setWriting } from './preview.ts';

/** Opening a block moves its text, so a pointer that only trembles must not select. */
const TREMBLE = 5;

/** The place in the source that a point of the screen stands for. */
export function positionAt(view: EditorView, { clientX: x, clientY: y }: MouseEvent): number {
  const caret = document.caretPositionFromPoint(x, y);
  const block = document.elementFromPoint(x, y)?.closest('.drawn');
  const span =
    block && view.contentDOM.contains(block) && drawnAt(view.state, view.posAtDOM(block));
  return span && caret && block.contains(caret.offsetNode)
    ? span.from + offsetIn(view.state.sliceDoc(span.from, span.to), block, caret)
    : view.posAtCoords({ x, y }, false);
}

function selectFromDrawn(view: EditorView, start: MouseEvent): MouseSelectionStyle | null {
  if (start.button !== 0 || start.detail > 1) return null;
  let pressed = positionAt(view, start);
  const isDrawn = (start.target as Element).closest('.drawn') !== null;
  if (!isDrawn && view.state.field(preview).writing) return null;
  const { anchor } = view.state.selection.main;
  return {
    update: ({ changes }) => void (pressed = changes.mapPos(pressed)),
    get(event, extend) {
      const still =
        Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < TREMBLE;
      return EditorSelection.single(
        extend ? anchor : pressed,
        still ? pressed : positionAt(view, event),
      );
    },
  };
}

/** Left to itself, the cursor would jump over a drawn block. */
const stepInto =
  (forward: boolean, extend: boolean) =>
  (view: EditorView): boolean => {
    const {
      doc,
      selection: { main },
    } = view.state;
    const line = doc.lineAt(main.head);
    const next = forward ? line.to + 1 : line.from - 1;
    if (next < 0 || next > doc.length || !drawnAt(view.state, next)) return false;
    const { head } = view.moveVertically(main, forward);
    if (head !== main.head && head >= line.from && head <= line.to) return false;
    view.dispatch({
      selection: { anchor: extend ? main.anchor : next, head: next },
      scrollIntoView: true,
      userEvent: 'select',
    });
    return true;
  };

/** The cursor stays while the focus is anywhere in the field, such as in its toolbar. */
const watchingFocus = ViewPlugin.define((view) => {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let pressed = false;
  function settle(): void {
    // Closing a block moves what is under it, so a click elsewhere lands first.
    if (pressed || listening.signal.aborted) return;
    const { writing } = view.state.field(preview);
    const focused = document.activeElement;
    const stays = writing && view.dom.closest('.markdown-field')?.contains(focused) === true;
    const writes = stays || focused === view.contentDOM;
    if (writes === writing) return;
    // Opening a block would drop a selection of the whole text that came with the focus.
    const { anchorNode, focusNode, isCollapsed } = document.getSelection() ?? {};
    const hasAll =
      writes && !isCollapsed && anchorNode === view.contentDOM && focusNode === anchorNode;
    const selection = hasAll ? { anchor: 0, head: view.state.doc.length } : undefined;
    view.dispatch({ effects: setWriting.of(writes), selection });
  }
  window.addEventListener('pointerdown', () => (pressed = true), options);
  for (const type of ['pointerup', 'pointercancel', 'focusin', 'focusout'])
    window.addEventListener(
      type,
      () => {
        pressed &&= type.startsWith('focus');
        setTimeout(settle);
      },
      options,
    );
  // Typing can follow the focus at once, and needs a line to go to.
  view.contentDOM.addEventListener('focus', () => queueMicrotask(settle), {
    signal: listening.signal,
  });
  return { destroy: () => listening.abort() };
});

export const cursor: Extension = [
  watchingFocus,
  EditorView.mouseSelectionStyle.of(selectFromDrawn),
  keymap.of([
    { key: 'ArrowDown', run: stepInto(true, false), shift: stepInto(true, true) },
    { key: 'ArrowUp', run: stepInto(false, false), shift: stepInto(false, true) },
  ]),
];
