// A callout has two spellings, `> [!type] Title` and a fence named `ad-type`. Both give the same tokens.
import MarkdownIt, { type StateBlock, type StateCore, type Token } from 'markdown-it';
import { indentOf, lineAt, linesInBlock } from './lines.ts';

const MARK = /^\[!([\p{L}\d_ -]+)(?:\|([^\]]*))?\]([+-]?)[ \t]*/u;
const ADMONITION = /^(`{3,}|~{3,})\s*ad-([\w-]+)[^`]*$/i;
const FENCE = /^(`{3,}(?!.*`)|~{3,})(.*)/;
const OPTION = /^(title|collapse|icon|color|metadata):\s*(.*)/i;
/** Fences nest only so deep, and are followed only so far past the first line that could end them. */
const [MAX_LEVEL, MAX_LOOKAHEAD] = [40, 500];

export interface Callout {
  type: string;
  /** The words after the bar, which themes read. */
  metadata?: string;
  /** Set if it folds. */
  fold?: 'open' | 'closed';
}

/** Every `callout_` token has it. */
export const calloutOf = (token: Token): Callout => token.meta?.callout as Callout;

function calloutToken(type: string, nesting: 1 | -1, callout: Callout): Token {
  return Object.assign(new MarkdownIt.Token(type, '', nesting), { block: true, meta: { callout } });
}

/** An empty title is drawn as the name of the type. */
const titleTokens = (callout: Callout, title: Token[]): Token[] => [
  Object.assign(calloutToken('callout_title_open', 1, callout), {
    info: title.length > 0 ? '' : callout.type,
  }),
  ...title,
  calloutToken('callout_title_close', -1, callout),
];

/** Where an admonition's content ends, and where it does. Fences inside it may be as long as its own. */
function endOf(state: StateBlock, start: number, end: number, marker: string): [number, number] {
  let [depth, last] = [1, start];
  let first: number | undefined;
  for (last of linesInBlock(state, start + 1, end)) {
    if (first !== undefined && last > first + MAX_LOOKAHEAD) break;
    const [, found = '', info = ''] = FENCE.exec(lineAt(state, last)) ?? [];
    if (!found.startsWith(marker) || indentOf(state, last) >= 4) continue;
    depth += info.trim() ? 1 : -1;
    if (depth === 0) return [last, last + 1];
    if (!info.trim()) first ??= last;
  }
  return first === undefined ? [last + 1, last + 1] : [first, first + 1];
}

function admonition(state: StateBlock, start: number, end: number): boolean {
  const [, marker, type = ''] = ADMONITION.exec(lineAt(state, start)) ?? [];
  if (!marker || state.level > MAX_LEVEL) return false;
  const [contentEnd, next] = endOf(state, start, end, marker);
  const callout: Callout = { type: type.toLowerCase() };
  let title: Token[] = [];
  let line = start + 1;
  for (; line < contentEnd; line += 1) {
    const [, key, content = ''] = OPTION.exec(lineAt(state, line)) ?? [];
    if (!key) break;
    const map = [line, line + 1];
    if (/title/i.test(key) && content)
      title = [Object.assign(new state.Token('inline', '', 0), { content, map, children: [] })];
    if (/metadata/i.test(key)) callout.metadata = content;
    if (/collapse/i.test(key) && !/^(none|false)/i.test(content))
      callout.fold = /^open/i.test(content) ? 'open' : 'closed';
  }

  const open = state.push('callout_open', '', 1);
  Object.assign(open, { markup: marker, map: [start, next], meta: { callout } });
  state.tokens.push(...titleTokens(callout, title));
  const { lineMax } = state;
  state.lineMax = contentEnd;
  state.md.block.tokenize(state, line, contentEnd);
  [state.lineMax, state.line] = [lineMax, next];
  state.push('callout_close', '', -1).meta = { callout };
  return true;
}

/** Makes a callout of the quote at this index if it starts with a mark, and gives the tokens of its title. */
function fromQuote({ tokens, Token }: StateCore, index: number): Token[] {
  const [quote, paragraph, inline, paragraphEnd] = tokens.slice(index, index + 4);
  const children = inline?.children ?? [];
  const [text] = children;
  const [mark, type = '', metadata, sign] =
    (text?.type === 'text' && MARK.exec(text.content)) || [];
  if (!mark || !text || !quote || !paragraph || !inline || !paragraphEnd) return [];

  const fold = sign ? (sign === '+' ? 'open' : 'closed') : undefined;
  const callout: Callout = { type: type.trim().toLowerCase(), metadata, fold };
  Object.assign(quote, { type: 'callout_open', meta: { ...quote.meta, callout } });
  text.content = text.content.slice(mark.length);
  const lineBreak = children.findIndex(({ tag, level }) => tag === 'br' && level === 0);
  const title = children.splice(0, lineBreak < 0 ? Infinity : lineBreak);
  children.shift();
  if (children.length === 0) paragraph.hidden = paragraphEnd.hidden = true;
  const isEmpty = title.length === 1 && text.content === '';
  const words = Object.assign(new Token('inline', '', 0), { children: title });
  return titleTokens(callout, isEmpty ? [] : [words]);
}

/** It cuts the mark from the text, so it is used after `positions`. */
export function callouts(markdown: StateCore['md']): void {
  markdown.block.ruler.before('fence', 'admonition', admonition);
  markdown.core.ruler.push('callouts', (state) => {
    if (!state.tokens.some(({ type }) => type === 'blockquote_open')) return;
    const quotes: Token[] = [];
    state.tokens = state.tokens.flatMap((token, index) => {
      if (token.type === 'blockquote_open') {
        quotes.push(token);
        return [token, ...fromQuote(state, index)];
      }
      const quote = token.type === 'blockquote_close' ? quotes.pop() : undefined;
      if (quote?.type !== 'callout_open') return token;
      return calloutToken('callout_close', -1, calloutOf(quote));
    });
  });
}
