import type { Token } from 'markdown-it';
import { sharedTokens } from './parser.ts';
import { linkOf } from './rules/links.ts';
import { linkShapes, type TextLink } from './linkSyntax.ts';
import { fieldOf } from './rules/fields.ts';
import { replaceSpans } from './spans.ts';
import { BLOCK_TAGS } from './html/tags.ts';
import { tagOf } from './rules/html.ts';

const SIZE = /(?:^|\\?\|)\s*(\d{1,4})(?:x(\d{1,4}))?\s*$/;
const PLACING = /(?:^|\\?\|)\s*(left|right|center)\b[^|]*/;

/** A picture's description may end in its size, as in `A map|300` or `300x200`, and say where it floats. */
export function readAlt(
  written: string,
): Record<'alt' | 'width' | 'height' | 'side', string | undefined> {
  const [, width, height] = SIZE.exec(written) ?? [];
  const rest = written.replace(SIZE, '');
  const side = /\||^\w+$/.test(rest) ? PLACING.exec(rest)?.[1] : undefined;
  return { alt: side ? rest.replace(PLACING, '') : rest, width, height, side };
}

type LinkWords = (link: TextLink) => string;

function wordsOf(token: Token, linkWords: LinkWords): string {
  switch (token.type) {
    case 'inline':
      return plainWords(token.children ?? [], linkWords);
    case 'entry_link':
      return linkWords(linkOf(token));
    case 'address':
      return token.info || token.content;
    case 'image':
      return readAlt(token.content).alt ?? '';
    case 'maths':
    case 'maths_display':
      return token.info;
    case 'html':
      return tagOf(token).name === 'br' || BLOCK_TAGS.has(tagOf(token).name) ? ' ' : '';
    case 'softbreak':
    case 'hardbreak':
      return '\n';
    case 'td_close':
    case 'th_close':
    case 'comment_mark':
    case 'note_open':
      return ' ';
    case 'field_mark':
      return token.info;
    case 'field_open':
      return token.markup.startsWith('[') ? `${fieldOf(token)?.key}: ` : '';
    case 'code_inline':
    case 'code_block':
    case 'fence':
      return replaceSpans(token.content, linkShapes(token.content), linkWords);
    case 'block_id':
    case 'citation':
    case 'html_program':
      return '';
    default:
      return token.block && token.nesting < 0 ? '\n' : token.content;
  }
}

/** What a reader would read out. */
export const plainWords = (tokens: Token[], linkWords: LinkWords): string =>
  tokens.map((token) => wordsOf(token, linkWords)).join('');

const MAY_HOLD_MARKUP = /[*_`#>|<[~=$^%\\&]|::|^[^\S\r\n\u2028\u2029]*[-+\d]/m;

/** Whether a text has anything but words and links. Quick, and never wrong when it says no. */
export const mayHoldMarkup = (text: string, links = linkShapes(text)): boolean =>
  MAY_HOLD_MARKUP.test(
    // A bracket or a colon after a link can make it the start of something else.
    replaceSpans(text, links, ({ to }) => (/[(:]/.test(text.charAt(to)) ? '[' : 'link')),
  );

/** A text without its markup. */
export function plainText(text: string, linkWords: LinkWords): string {
  const links = linkShapes(text);
  return mayHoldMarkup(text, links)
    ? plainWords(sharedTokens(text), linkWords)
    : replaceSpans(text, links, linkWords);
}
