import type { MarkdownIt } from 'markdown-it';
import { patternRule } from './pattern.ts';

const TEMPLATE = /<%[^%]{1,2000}%>/y;

/** Other programs' templates hold no links, tags or dice. */
export function foreign(markdown: MarkdownIt): void {
  markdown.inline.ruler.push('foreign', patternRule('foreign', TEMPLATE));
}
