import { type EditorView, WidgetType } from '@codemirror/view';
import { once } from 'es-toolkit';
import type { DrawnBlock } from '#shared/markdown/drawnBlocks.ts';
import { loadTypesetterFor } from '../useHtml.ts';

/** What answers a click itself, so that the click does not place the cursor. A table's own area is its scroll bar. */
const isControl = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  (target.matches('table') || target.closest('a, button, input, summary, [data-file]') !== null);

const LINE_HEIGHT = 26;
const LETTERS_IN_A_LINE = 75;

function fill(element: HTMLElement, html: string): HTMLElement {
  element.innerHTML = html;
  loadTypesetterFor(html);
  return element;
}

/** Blocks as they read, in place of their lines. They are drawn only once they come into view. */
export class Drawn extends WidgetType {
  readonly blocks: DrawnBlock[];
  readonly #length: number;
  #seen = false;
  readonly #html = once(() => {
    this.#seen = true;
    return this.blocks.map((block) => block.html()).join('');
  });

  constructor(blocks: DrawnBlock[], length: number) {
    super();
    this.blocks = blocks;
    this.#length = length;
  }

  override get estimatedHeight(): number {
    const [from, to] = this.blocks[0]?.lines ?? [0, 1];
    return Math.max(to - from, Math.ceil(this.#length / LETTERS_IN_A_LINE)) * LINE_HEIGHT;
  }

  override eq(other: Drawn): boolean {
    return this.#seen || other.#seen
      ? this.#html() === other.#html()
      : this.#length === other.#length;
  }

  toDOM(): HTMLElement {
    return fill(
      Object.assign(document.createElement('div'), { className: 'prose drawn' }),
      this.#html(),
    );
  }

  /** A tick draws its block anew, which must not lose the focus or fold the callouts again. */
  override updateDOM(element: HTMLElement, _view: EditorView, old: Drawn): boolean {
    if (String(old.blocks[0]?.lines) !== String(this.blocks[0]?.lines)) return false;
    const unfolded = Array.from(element.querySelectorAll('details'), ({ open }) => open);
    const task = element.querySelector<HTMLElement>(':focus')?.dataset.tick;
    fill(element, this.#html());
    for (const [index, fold] of element.querySelectorAll('details').entries())
      fold.open = unfolded[index] ?? fold.open;
    if (task) element.querySelector<HTMLElement>(`[data-tick="${task}"]`)?.focus();
    return true;
  }

  override ignoreEvent({ type, target }: Event): boolean {
    return !/^dr(ag|op)/.test(type) && isControl(target);
  }
}

/** A link, a picture or the like as it reads, within a line that is being written. */
export class Inline extends WidgetType {
  readonly #className: string;
  readonly #html: string;

  constructor(className: string, html: string) {
    super();
    this.#className = className;
    this.#html = html;
  }

  override eq(other: Inline): boolean {
    return other.#html === this.#html && other.#className === this.#className;
  }

  toDOM(): HTMLElement {
    const element = Object.assign(document.createElement('span'), { className: this.#className });
    // The text keeps its focus and its cursor.
    element.addEventListener(
      'mousedown',
      (event) => isControl(event.target) && event.preventDefault(),
    );
    return fill(element, this.#html);
  }

  override ignoreEvent({ target }: Event): boolean {
    return isControl(target);
  }
}
