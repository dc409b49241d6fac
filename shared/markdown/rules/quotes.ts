import type { MarkdownIt, StateBlock } from 'markdown-it';
import { lineAt } from './lines.ts';

const MAX_LINES = 100;
const FENCE = /^(?:`{3,}[^`]*$|~~~)/;
/** What markdown-it gives as the indent of a quote's line that has no `>`. */
const UNMARKED = -1;

const endsLongQuote = (state: StateBlock, line: number, _end: number, silent: boolean): boolean =>
  silent && line > state.line + MAX_LINES;

/** In Obsidian, lines without a `>` go on with a fence in a quote, as they do with a paragraph. */
function continueFence(state: StateBlock, start: number, end: number): boolean {
  if (!FENCE.test(lineAt(state, start))) return false;
  for (let line = start + 1; line < end && !FENCE.test(lineAt(state, line)); line += 1)
    if (state.sCount[line] === UNMARKED) state.sCount[line] = state.blkIndent;
  return false;
}

/**
 * A line without a `>` goes on with a quote only near its start. The parser looks past all such lines
 * before it knows where a quote ends, so thousands of short quotes would each read the rest of the text.
 */
export function quotes(markdown: MarkdownIt): void {
  markdown.block.ruler.before('paragraph', 'long_quote', endsLongQuote, { alt: ['blockquote'] });
  markdown.block.ruler.before('fence', 'continue_fence', continueFence);
}
