import type { Token } from 'markdown-it';
import { spanOf } from '../rules/positions.ts';
import { covers, type Span } from '../spans.ts';
import { verbatim } from './draw.ts';

const SHADED_WHOLE = new Set([
  'blockquote_open',
  'callout_open',
  'footnote_open',
  'embed_open',
  'fence',
  'code_block',
  'maths_display',
]);
const SHADE = '<span class="comment" data-secret title="Hidden from players">';

/** The shade says what the marks of a comment say, so they are left out. */
function shadedWords(children: Token[], hidden: Span[], inShade: boolean): Token[] {
  let shaded = false;
  const words = children.flatMap((token) => {
    const secret = token.nesting === 0 && covers(hidden, spanOf(token));
    if (token.type === 'html_program' || (secret && token.type === 'comment_mark')) return [];
    if (inShade || secret === shaded) return token;
    shaded = secret;
    return [verbatim(secret ? SHADE : '</span>'), token];
  });
  return shaded ? [...words, verbatim('</span>')] : words;
}

/** Gives `data-secret` to all that players never see: to a block that is hidden whole, or else to the words. */
export function shade(tokens: Token[], hidden: Span[]): void {
  let depth = 0;
  for (const token of tokens) {
    const whole = SHADED_WHOLE.has(token.type) && covers(hidden, spanOf(token));
    if (whole) token.attrSet('data-secret', '');
    if (whole || depth > 0) depth += token.nesting;
    token.children &&= shadedWords(token.children, hidden, depth > 0);
  }
}
