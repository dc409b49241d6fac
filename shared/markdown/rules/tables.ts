import type { MarkdownIt, StateBlock } from 'markdown-it';
import { indentOf, lineAt } from './lines.ts';

const RULER = /^\|?(?: *:?-{2,}:? *\|)+(?: *:?-{2,}:?)? *$/;

/** The table's own rule reads the line of dashes as the head too, which is then taken out. */
function headless(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  if (line + 1 >= end || !/^\|[ |]*$/.test(lineAt(state, line))) return false;
  const indent = indentOf(state, line + 1);
  if (!RULER.test(lineAt(state, line + 1)) || indent < 0 || indent >= 4) return false;
  if (silent) return true;
  const { tokens, bMarks, eMarks, tShift, md } = state;
  const marks = [bMarks, eMarks, tShift].map((list) => ({ list, own: list[line] ?? 0 }));
  for (const { list } of marks) list[line] = list[line + 1] ?? 0;
  const count = tokens.length;
  md.block.ruler.getRules('').some((rule) => rule(state, line, end, false));
  for (const { list, own } of marks) list[line] = own;
  const head = tokens.slice(count).findIndex(({ type }) => type === 'thead_close');
  tokens.splice(count + 1, head);
  return true;
}

/** A table whose first line holds only bars has no head. */
export function headlessTables(markdown: MarkdownIt): void {
  markdown.block.ruler.before('table', 'headless_table', headless, { alt: ['paragraph'] });
}
