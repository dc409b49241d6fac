import type { MarkdownIt, StateBlock } from 'markdown-it';

const MAX_LINES = 100;

const endsLongQuote = (state: StateBlock, line: number, _end: number, silent: boolean): boolean =>
  silent && line > state.line + MAX_LINES;

/**
 * A line without a `>` goes on with a quote only near its start. The parser looks past all such lines
 * before it knows where a quote ends, so thousands of short quotes would each read the rest of the text.
 */
export function quotes(markdown: MarkdownIt): void {
  markdown.block.ruler.before('paragraph', 'long_quote', endsLongQuote, { alt: ['blockquote'] });
}
