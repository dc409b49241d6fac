import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Extension, Facet, type Range, type Text } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { findLinks, findPictures, type TextLink } from '../../../shared/markdown/links.ts';
import { commentPattern, isSecretStart } from '../../../shared/markdown/secrets.ts';
import type { TextContext } from '../../../shared/markdown/render.ts';
import { findDice } from './follow.ts';

export const textContext = Facet.define<TextContext | undefined, TextContext | undefined>({
  combine: (values) => values[0],
});

const markdownStyle = HighlightStyle.define([
  { tag: tags.heading1, fontSize: '20px', fontWeight: '600' },
  { tag: [tags.heading2, tags.heading3], fontSize: '17px', fontWeight: '600' },
  { tag: [tags.heading, tags.strong], fontWeight: '650' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: tags.monospace, font: '13px ui-monospace, monospace' },
  { tag: [tags.processingInstruction, tags.url], color: 'var(--muted)' },
]);

/** An element in place of stored text. Two with the same key are the same. */
class Shown extends WidgetType {
  readonly key: string;
  readonly toDOM: () => HTMLElement;

  constructor(key: string, toDOM: () => HTMLElement) {
    super();
    this.key = key;
    this.toDOM = toDOM;
  }

  override eq(other: Shown): boolean {
    return other.key === this.key;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

function chip({ id = 0, embed }: TextLink, context: TextContext | undefined): Decoration {
  const name = context?.refs[id]?.name;
  const textContent = `${embed ? 'Embed: ' : ''}${name ?? (context ? 'a deleted entry' : '…')}`;
  const widget = new Shown(`${id} ${textContent}`, () => {
    const element = Object.assign(document.createElement('span'), {
      className: name ? 'chip' : 'missing',
      textContent,
    });
    if (name) element.dataset.entry = String(id);
    return element;
  });
  return Decoration.replace({ widget });
}

function picture(hash: string, src: string | undefined): Decoration {
  const make = (): HTMLElement =>
    Object.assign(document.createElement('img'), {
      className: 'pasted',
      alt: 'Picture',
      ...(src && { src }),
    });
  return Decoration.replace({ widget: new Shown(`${hash} ${src !== undefined}`, make) });
}

export function lineClass(doc: Text, number: number): string | undefined {
  // A secret runs to the next blank line, as it does for players.
  for (
    let above = number;
    above > 0 && doc.line(above).text.trim() !== '' && number - above < 500;
    above -= 1
  ) {
    if (isSecretStart(doc.line(above).text)) return 'secret';
  }
  return { '>': 'quote', '|': 'table' }[doc.line(number).text.trimStart().charAt(0)];
}

interface Marks {
  all: DecorationSet;
  /** What the cursor steps over whole. */
  atoms: DecorationSet;
}

function marksOf(view: EditorView): Marks {
  const { doc } = view.state;
  const context = view.state.facet(textContext);
  const [atoms, marks]: [Range<Decoration>[], Range<Decoration>[]] = [[], []];
  for (
    let number = doc.lineAt(view.viewport.from).number;
    number <= doc.lineAt(view.viewport.to).number;
    number += 1
  ) {
    const { text, from: start } = doc.line(number);
    const style = lineClass(doc, number);
    if (style) marks.push(Decoration.line({ class: style }).range(start));
    for (const link of findLinks(text)) {
      const [from, to] = [start + link.from, start + link.to];
      if (!link.id) marks.push(Decoration.mark({ class: 'missing' }).range(from, to));
      else if (!link.label) atoms.push(chip(link, context).range(from, to));
      else {
        // A label stays text that can be edited; only the id around it is hidden.
        const labelFrom = to - 2 - link.label.length;
        atoms.push(
          Decoration.replace({}).range(from, labelFrom),
          Decoration.replace({}).range(to - 2, to),
        );
        marks.push(
          Decoration.mark({
            class: 'label',
            attributes: { 'data-preview': String(link.id) },
          }).range(labelFrom, to - 2),
        );
      }
    }
    for (const { from, to, hash } of findPictures(text))
      atoms.push(picture(hash, context?.pictures[hash]).range(start + from, start + to));
    for (const { from, to, formula } of findDice(text)) {
      marks.push(
        Decoration.mark({
          class: 'dice',
          attributes: { 'data-dice': formula, title: 'Roll' },
        }).range(start + from, start + to),
      );
    }
  }
  const whole = doc.toString();
  for (const { 0: comment, index } of whole.matchAll(commentPattern(whole))) {
    marks.push(
      Decoration.mark({ class: 'comment', attributes: { title: 'Hidden from players' } }).range(
        index,
        index + comment.length,
      ),
    );
  }
  return { all: Decoration.set([...marks, ...atoms], true), atoms: Decoration.set(atoms, true) };
}

const liveMarks = ViewPlugin.define(
  (view) => ({
    marks: marksOf(view),
    update(update: ViewUpdate) {
      const newContext = update.state.facet(textContext) !== update.startState.facet(textContext);
      if (update.docChanged || update.viewportChanged || newContext)
        this.marks = marksOf(update.view);
    },
  }),
  {
    decorations: ({ marks }) => marks.all,
    provide: (plugin) =>
      EditorView.atomicRanges.of((view) => view.plugin(plugin)?.marks.atoms ?? Decoration.none),
  },
);

export const liveStyling: Extension = [syntaxHighlighting(markdownStyle), liveMarks];
