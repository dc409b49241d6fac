import { HighlightStyle, syntaxHighlighting, syntaxTree } from '@codemirror/language';
import { type Extension, Facet, type Range } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { range } from 'es-toolkit';
import { findLinks, findPictures, type TextLink } from '#shared/markdown/links.ts';
import { findDice } from '#shared/markdown/dice.ts';
import { covers, merged } from '#shared/markdown/spans.ts';
import { anchorKey } from '#shared/markdown/parts.ts';
import type { TextContext } from '#shared/markdown/render.ts';
import { quoteMarksOf, secretsIn } from './secrets.ts';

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

function chip({ id = 0, embed, anchor }: TextLink, context: TextContext | undefined): Decoration {
  const name = context?.refs[id]?.name;
  const textContent = `${embed ? 'Embed: ' : ''}${name ?? (context ? 'a deleted entry' : '…')}${anchor ? ` › ${anchor}` : ''}`;
  const widget = new Shown(`${id} ${textContent}`, () => {
    const element = Object.assign(document.createElement('span'), {
      className: name ? 'chip' : 'missing',
      textContent,
    });
    if (name) element.dataset.entry = String(id);
    if (anchor) element.dataset.spot = anchorKey(anchor);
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

const COMMENT = Decoration.mark({
  class: 'comment',
  attributes: { title: 'Hidden from players', 'data-secret': '' },
});
const SECRET_LINE = Decoration.line({ class: 'secret', attributes: { 'data-secret': '' } });

/** Shades what players never see: the line if it is hidden whole, or else the words. */
function lineMarks({ state: { doc }, viewport }: EditorView): Range<Decoration>[] {
  const hidden = merged(secretsIn(doc));
  const visible = hidden.filter(({ from, to }) => from <= viewport.to && to >= viewport.from);
  const lines = range(doc.lineAt(viewport.from).number, doc.lineAt(viewport.to).number + 1);
  return lines.flatMap((number) => {
    const line = doc.line(number);
    const style = /^[> ]*\|/.test(line.text) ? 'table' : quoteMarksOf(line.text) && 'quote';
    const marks = style ? [Decoration.line({ class: style }).range(line.from)] : [];
    if (covers(visible, line)) return [...marks, SECRET_LINE.range(line.from)];
    const words = visible
      .filter(({ from, to }) => from < line.to && to > line.from)
      .map(({ from, to }) => COMMENT.range(Math.max(from, line.from), Math.min(to, line.to)));
    return [...marks, ...words];
  });
}

interface Marks {
  all: DecorationSet;
  /** What the cursor steps over whole. */
  atoms: DecorationSet;
}

function marksOf(view: EditorView): Marks {
  const { doc } = view.state;
  const context = view.state.facet(textContext);
  const [atoms, marks]: [Range<Decoration>[], Range<Decoration>[]] = [[], lineMarks(view)];
  // Only the blocks in sight are parsed, so that typing in a long note stays quick.
  const block = syntaxTree(view.state).topNode.childBefore(view.viewport.from + 1);
  const start = doc.lineAt(block?.from ?? 0).from;
  const text = doc.sliceString(start, view.viewport.to);
  for (const link of findLinks(text)) {
    const [from, to] = [start + link.from, start + link.to];
    if (!link.id && link.name === undefined) continue;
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
