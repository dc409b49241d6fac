import type { MarkdownIt, StateBlock } from 'markdown-it';

function skipMark({ src, bMarks, tShift }: StateBlock, line: number): boolean {
  const shift = tShift[line] ?? 0;
  if (src[(bMarks[line] ?? 0) + shift] === '\uFEFF') tShift[line] = shift + 1;
  return false;
}

/** A file that was joined from others keeps their unseen first character, which would undo a heading or a list. */
export function byteOrderMarks(markdown: MarkdownIt): void {
  markdown.block.ruler.before('table', 'byte_order_mark', skipMark);
}
