import type { MarkdownIt, StateBlock } from 'markdown-it';
import { lineAt } from './lines.ts';
import { patternRule } from './pattern.ts';

const ENDING_A_LINE = /(?<=\s|\]\])(\^[\w-]{1,100})(?=[ \t]*(?:\n|$))/y;
const ALONE = /^\^[\w-]{1,100}(?=\s*$)/;

function onItsOwnLine(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  const [info] = ALONE.exec(lineAt(state, line)) ?? [];
  if (!info) return false;
  if (silent) return true;
  state.line = line + 1;
  Object.assign(state.push('block_id', '', 0), { info, map: [line, state.line] });
  return true;
}

/** `^map` names the block that it ends, or the one above it. The token's `info` is `^map`. */
export function blockIds(markdown: MarkdownIt): void {
  markdown.inline.ruler.push('block_id', patternRule('block_id', ENDING_A_LINE));
  markdown.block.ruler.before('table', 'block_id', onItsOwnLine, {
    alt: ['paragraph', 'blockquote'],
  });
}
