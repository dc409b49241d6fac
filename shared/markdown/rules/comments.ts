import type { MarkdownIt } from 'markdown-it';
import { patternRule } from './pattern.ts';

/** A comment can start in one block and end in another, so each mark is a token, and they are paired later. */
export function comments(markdown: MarkdownIt): void {
  markdown.inline.ruler.push('comment_mark', patternRule('comment_mark', /%%|<!--|-->/y));
}
