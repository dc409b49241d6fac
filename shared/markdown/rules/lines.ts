import type { StateBlock } from 'markdown-it';

/** A line, without its indent and the marks of the quotes and lists that it stands in. */
export const lineAt = ({ src, bMarks, tShift, eMarks }: StateBlock, line: number): string =>
  src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line]);

/** How much further in than its block a line starts. Below zero it has left the block, and from four it is code. */
export const indentOf = (state: StateBlock, line: number): number =>
  (state.sCount[line] ?? 0) - state.blkIndent;

/** The lines from this one to the end of the quote or list item that is being read. */
export function* linesInBlock(state: StateBlock, from: number, end: number): Generator<number> {
  for (let line = from; line < end && (state.isEmpty(line) || indentOf(state, line) >= 0); line++)
    yield line;
}
