// Underlines are drawn over the words on screen, so that they show alike in drawn blocks and in open lines.
import { closeCompletion, startCompletion } from '@codemirror/autocomplete';
import { type EditorView, type PluginValue, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { debounce } from 'es-toolkit';
import { wordsToCheck } from '#shared/markdown/spelling.ts';
import { onEvent } from '#renderer/core/connection.ts';
import { Signal } from '#renderer/core/signal.ts';
import { positionAt } from '../cursor.ts';
import { rangeIn, textNodesIn } from '../drawnText.ts';
import { preview } from '../preview.ts';
import { misspeltAmong } from './misspelt.ts';

const NOT_PROSE =
  'a, button, code, pre, .block, .embed, .maths, .tag, .syntax, .missing, .code-line, .cm-placeholder';
const PAUSE_MS = 400;

const underlines = new Highlight();
CSS.highlights.set('misspelt', underlines);

/** Counts the campaign's changes, any of which may bring a name or a word. */
const changes = new Signal(0);
onEvent(() => changes.set(changes.get() + 1));

function wordsOnScreen({ contentDOM }: EditorView): Range[] {
  return [...textNodesIn(contentDOM)]
    .filter((node) => !node.parentElement?.closest(NOT_PROSE))
    .flatMap((node) => wordsToCheck(node.data).map((span) => rangeIn(node, span)));
}

/** A text is checked only while it is written, so that reading stays calm and loads no dictionary. */
class Checker implements PluginValue {
  readonly #view: EditorView;
  #underlined: Range[] = [];
  // A check that fails, as when the campaign closes, only leaves words without their underline.
  readonly #checkSoon = debounce(
    () => void this.#check().catch(() => this.#underline([])),
    PAUSE_MS,
  );
  readonly #stopListening = changes.subscribe(() => this.#checkSoon());

  constructor(view: EditorView) {
    this.#view = view;
  }

  update({ state, startState, viewportChanged }: ViewUpdate): void {
    if (viewportChanged || state.field(preview) !== startState.field(preview)) this.#checkSoon();
  }

  destroy(): void {
    this.#checkSoon.cancel();
    this.#stopListening();
    this.#underline([]);
  }

  isUnderlinedAt({ clientX: x, clientY: y }: MouseEvent): boolean {
    const caret = document.caretPositionFromPoint(x, y);
    return (
      caret !== null &&
      this.#underlined.some((range) => range.isPointInRange(caret.offsetNode, caret.offset))
    );
  }

  async #check(): Promise<void> {
    const view = this.#view;
    if (!view.state.field(preview).writing) return this.#underline([]);
    const misspelt = await misspeltAmong(wordsOnScreen(view).map(String));
    if (view.dom.isConnected)
      this.#underline(wordsOnScreen(view).filter((range) => misspelt.has(String(range))));
  }

  #underline(ranges: Range[]): void {
    for (const range of this.#underlined) underlines.delete(range);
    for (const range of ranges) underlines.add(range);
    this.#underlined = ranges;
  }
}

export const spelling = ViewPlugin.fromClass(Checker, {
  eventHandlers: {
    // The press would open the block and move the word from under the pointer.
    mousedown(event) {
      return event.button === 2 && this.isUnderlinedAt(event);
    },
    contextmenu(event, view) {
      if (!this.isUnderlinedAt(event)) return false;
      closeCompletion(view);
      view.dispatch({ selection: { anchor: positionAt(view, event) }, userEvent: 'select' });
      view.focus();
      return startCompletion(view);
    },
  },
});
