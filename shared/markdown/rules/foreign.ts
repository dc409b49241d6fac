import type { MarkdownIt } from 'markdown-it';
import { patternRule } from './pattern.ts';

const STYLE_SHEET = /<style\b[^<]{0,5000}<\/style>/;
const TAG_WITH_ATTRIBUTES = /<[a-z][\w-]{0,50}\s[\w\s-]{1,100}=[^<>]{0,2000}>/;
const TEMPLATE = /<%[^%]{1,2000}%>/;
const FOREIGN = new RegExp(
  [STYLE_SHEET, TAG_WITH_ATTRIBUTES, TEMPLATE].map(({ source }) => source).join('|'),
  'iy',
);

/** HTML and other programs' templates are shown as typed, and hold no links, tags or dice. */
export function foreign(markdown: MarkdownIt): void {
  markdown.inline.ruler.push('foreign', patternRule('foreign', FOREIGN));
}
