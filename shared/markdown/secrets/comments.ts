import { chunk } from 'es-toolkit';
import { type Span, spanAt, spansMatching } from '../spans.ts';
import { type Code, isQuoted } from './code.ts';

/** With a mark left over, there is no telling which ones pair up, so all from `start` on is one comment. */
function paired(marks: Span[], start: number, end: number): Span[] {
  if (marks.length % 2 === 1) return [{ from: start, to: end }];
  return chunk(marks, 2).map(([open, close]) => ({ from: open?.from ?? 0, to: close?.to ?? 0 }));
}

/**
 * A `%%` that is quoted on its own in a code span is code. In a fence it may or may not be
 * meant as a mark, so the text is read both ways, and what either way hides is hidden.
 */
function percentComments(text: string, code: Code[]): Span[] {
  const marks = spansMatching(text, /%%/g);
  const homes = marks.map(({ from }) => spanAt(code, from));
  const isExample = (home: Code | undefined, index: number): boolean =>
    isQuoted(home) && homes[index - 1] !== home && homes[index + 1] !== home;
  const unquoted = marks.filter((_, index) => !isExample(homes[index], index));
  const inProse = marks.filter((_, index) => !homes[index]?.deliberate);
  return [
    ...paired(unquoted, marks[0]?.from ?? 0, text.length),
    ...paired(inProse, inProse[0]?.from ?? 0, text.length),
  ];
}

/** One that is left open runs to the end. */
function htmlComments(text: string, code: Code[]): Span[] {
  const comments: Span[] = [];
  for (const { from, to } of spansMatching(text, /<!--|-->/g)) {
    const last = comments.at(-1);
    const home = spanAt(code, from);
    if (last?.to === Infinity) {
      if (text[from] === '-' && !(home?.deliberate && home.from > last.from)) last.to = to;
    } else if (text[from] === '<' && !home?.deliberate) comments.push({ from, to: Infinity });
  }
  return comments.map(({ from, to }) => ({ from, to: Math.min(to, text.length) }));
}

export const findComments = (text: string, code: Code[]): Span[] => [
  ...percentComments(text, code),
  ...htmlComments(text, code),
];
