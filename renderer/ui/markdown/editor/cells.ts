import type { Line } from '@codemirror/state';
import { linkShapes } from '#shared/markdown/linkSyntax.ts';
import { covers, type Span, spansMatching } from '#shared/markdown/spans.ts';

/** The row of dashes under a table's heading. */
export const isRule = ({ text }: Line): boolean => /^[>\s]*\|[-:|\s]*-[-:|\s]*$/.test(text);

/** Each cell of a row, from its bar up to the next. None unless the row starts with a bar. */
export function cellsOf({ text, from: start }: Line): Span[] {
  if (!/^[>\s]*\|/.test(text)) return [];
  const links = linkShapes(text);
  const bars = spansMatching(text, /(?<!\\)\|/g).filter((bar) => !covers(links, bar));
  return bars
    .map(({ from }, index) => ({
      from: start + from,
      to: start + (bars[index + 1]?.from ?? text.trimEnd().length),
    }))
    .filter(({ from, to }, index) => index < bars.length - 1 || to > from + 1);
}
