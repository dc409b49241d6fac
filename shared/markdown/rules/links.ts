import type { MarkdownIt, StateBlock, StateInline, Token } from 'markdown-it';
import { linkAt, linkShapes, type TextLink } from '../linkSyntax.ts';
import { replaceSpans } from '../spans.ts';

/** Not a character of any text. It stands in for a link's bar while tables are cut into cells. */
const BAR = '\uFDD0';

/** The link of an `entry_link` token. Its offsets are not those of the source. */
export const linkOf = (token: Token | undefined): TextLink => token?.meta?.link as TextLink;

function entryLink(state: StateInline, silent: boolean): boolean {
  const link = linkAt(state.src, state.pos);
  if (!link || link.to > state.posMax) return false;
  if (!silent) state.push('entry_link', '', 0).meta = { link };
  state.pos = link.to;
  return true;
}

/** An embed stands on a line of its own. */
function embed(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
  if (!state.src.startsWith('![[#', start)) return false;
  const content = state.src.slice(start, state.eMarks[line]).trim();
  const link = linkAt(content.replaceAll(BAR, '|'), 0);
  if (!link?.id || link.to < content.length) return false;
  if (silent) return true;
  state.line = line + 1;
  const map = [line, state.line];
  Object.assign(state.push('embed_open', 'div', 1), { map, meta: { link } });
  Object.assign(state.push('inline', '', 0), { map, content, children: [] });
  state.push('embed_close', 'div', -1).meta = { link };
  return true;
}

/** `[[links]]` and `![[embeds]]`. */
export function links(markdown: MarkdownIt): void {
  markdown.inline.ruler.before('link', 'entry_link', entryLink);
  markdown.block.ruler.before('paragraph', 'embed', embed, { alt: ['paragraph'] });
  markdown.core.ruler.before('normalize', 'hide_bars', (state) => {
    const { src } = state;
    const labelled = linkShapes(src.includes('|') ? src : '').filter(({ bar }) => bar === '|');
    state.src = replaceSpans(src, labelled, ({ from, to }) =>
      src.slice(from, to).replace('|', BAR),
    );
    state.env.source = state.src;
  });
  markdown.core.ruler.before('inline', 'restore_bars', ({ tokens }) => {
    for (const token of tokens)
      if (token.content.includes(BAR)) token.content = token.content.replaceAll(BAR, '|');
  });
}
