import type { MarkdownIt, StateCore, Token } from 'markdown-it';
import { patternRule } from './pattern.ts';

const BARE = /(\bhttps?:\/\/(?:[^\s<>()]|\([^\s<>()]*\))+(?<![.,;:!?'"]))/;
/** CommonMark allows no space in an address, but people paste them so. */
const WITH_SPACES = /\[([^[\]]{1,500})\]\(https?:\/\/(?:(?!%%)[^[\]()<>"\n]){1,2000}\)/y;

function split(children: Token[], state: StateCore): Token[] {
  let inLink = false;
  return children.flatMap((token) => {
    if (token.tag === 'a' || /^<\/?a\b/i.test(token.content)) inLink = !inLink;
    if (inLink || token.type !== 'text' || !token.content.includes('://')) return token;
    return token.content.split(BARE).map((content, index) =>
      Object.assign(new state.Token(index % 2 ? 'address' : 'text', '', 0), {
        content,
        level: token.level,
      }),
    );
  });
}

/** Where an `address` token leads. Its `info` is its label, if it has one. */
export const addressOf = ({ content, info }: Token): string =>
  info ? content.slice(info.length + '[]('.length, -1).trim() : content;

/** Web addresses that are not written as CommonMark's links. */
export function addresses(markdown: MarkdownIt): void {
  markdown.inline.ruler.after('link', 'address', patternRule('address', WITH_SPACES));
  markdown.core.ruler.push('addresses', (state) => {
    for (const token of state.tokens)
      if (token.content.includes('://')) token.children &&= split(token.children, state);
  });
}
