// An edit puts marks around the text and never writes it anew, so that `keepingSecrets` can follow every letter.
import {
  EditorSelection,
  type EditorState,
  type Line,
  type Text,
  type TransactionSpec,
} from '@codemirror/state';
import { range } from 'es-toolkit';
import type { Span } from '#shared/markdown/spans.ts';
import { quoteMarksOf, secretQuoteAt, secretsIn } from './secrets.ts';

export type Edit = (state: EditorState) => TransactionSpec;

/** Puts a mark on both sides of the selection, or takes it off again. */
export const wrap =
  (mark: string): Edit =>
  (state) =>
    state.changeByRange(({ from, to }) => {
      const size = mark.length;
      const marked =
        from >= size &&
        state.sliceDoc(from - size, from) === mark &&
        state.sliceDoc(to, to + size) === mark;
      return marked
        ? {
            changes: [
              { from: from - size, to: from },
              { from: to, to: to + size },
            ],
            range: EditorSelection.range(from - size, to - size),
          }
        : {
            changes: [
              { from, insert: mark },
              { from: to, insert: mark },
            ],
            range: EditorSelection.range(from + size, to + size),
          };
    });

export const linesBetween = (doc: Text, from: number, to: number): Line[] =>
  range(doc.lineAt(from).number, doc.lineAt(to).number + 1).map((number) => doc.line(number));

/** Starts each selected line with a mark, inside its quote, or takes it off again. */
export const prefix =
  (mark: string): Edit =>
  (state) => {
    const { from, to } = state.selection.main;
    const starts = linesBetween(state.doc, from, to).map(
      (line) => line.from + quoteMarksOf(line.text).length,
    );
    const marked = starts.every((at) => state.sliceDoc(at, at + mark.length) === mark);
    const changes = state.changes(
      starts.map((at) =>
        marked ? { from: at, to: at + mark.length } : { from: at, insert: mark },
      ),
    );
    return { changes, selection: state.selection.map(changes, 1) };
  };

/** What sets a block apart from the text before it: a blank line, which in a secret keeps the quote's marks. */
function gapBefore(doc: Text, position: number): string {
  const { from, number } = doc.lineAt(position);
  const blank = secretQuoteAt(doc, position).trimEnd();
  if (position > from) return `\n${blank}\n`;
  return number === 1 || ['', blank].includes(doc.line(number - 1).text.trimEnd())
    ? ''
    : `${blank}\n`;
}

function gapAfter(doc: Text, position: number): string {
  const { to, number } = doc.lineAt(position);
  const quote = secretQuoteAt(doc, position);
  const blank = quote.trimEnd();
  if (position < to) return `\n${blank}\n${quote}`;
  return number === doc.lines || ['', blank].includes(doc.line(number + 1).text.trimEnd())
    ? ''
    : `\n${blank}`;
}

/** The cursor's line if it is empty, or else its end; but not past the end of a comment that the cursor is in. */
function placeForBlock(doc: Text, cursor: number): Span {
  const { from, to, text } = doc.lineAt(cursor);
  if (text.trim() === secretQuoteAt(doc, to).trim()) return { from, to };
  const comments = secretsIn(doc).filter(({ kind }) => kind === 'comment');
  const ends = comments.some((span) => span.from < cursor && cursor < span.to && span.to <= to);
  return ends ? { from: cursor, to: cursor } : { from: to, to };
}

/** Adds a block, and puts the cursor at its end. */
export const block =
  (...lines: string[]): Edit =>
  ({ doc, selection }) => {
    const { from, to } = placeForBlock(doc, selection.main.to);
    const quote = secretQuoteAt(doc, to);
    const written = gapBefore(doc, from) + lines.map((line) => quote + line).join('\n');
    return {
      changes: { from, to, insert: written + gapAfter(doc, to) },
      selection: { anchor: from + written.length },
      scrollIntoView: true,
    };
  };

/** The selected text becomes the callout's; with none, an empty one is begun. */
export const callout =
  (type: string): Edit =>
  (state) => {
    const { doc, selection } = state;
    const heading = `> [!${type}]`;
    if (selection.main.empty) return block(heading, '> ')(state);
    const first = doc.lineAt(selection.main.from);
    const atStart = selection.main.from <= first.from + quoteMarksOf(first.text).length;
    const from = atStart ? first.from : selection.main.from;
    const to = selection.main.to - Number(doc.lineAt(selection.main.to).from === selection.main.to);
    const quote = secretQuoteAt(doc, from);
    const ownQuote = atStart && quoteMarksOf(first.text) ? '' : quote;
    const after = gapAfter(doc, to);
    const changes = state.changes([
      { from, insert: `${gapBefore(doc, from)}${quote}${heading}\n${ownQuote}> ` },
      ...linesBetween(doc, from, to)
        .slice(1)
        .map((line) => ({ from: line.from, insert: '> ' })),
      { from: to, insert: after },
    ]);
    return { changes, selection: { anchor: changes.mapPos(to, 1) - after.length } };
  };

export const table = block(
  '| Heading | Heading |',
  '| ------- | ------- |',
  '|         |         |',
);

export const embed = block('![[');

/** The selected text of one line becomes the link's label. */
export const link: Edit = (state) => {
  const { from, to: end } = state.selection.main;
  const label = /^[^[\]\n]*/.exec(state.sliceDoc(from, end))?.[0] ?? '';
  const around = [
    { from, insert: '[[|' },
    { from: from + label.length, insert: ']]' },
  ];
  return { changes: label ? around : { from, insert: '[[' }, selection: { anchor: from + 2 } };
};
