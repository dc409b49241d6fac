import type { MarkdownIt } from 'markdown-it';
import { patternRule } from './pattern.ts';

/** A closing `_` is left to the emphasis that it may end. */
const TAG = /(?<!\S)#(\d*[\p{L}_][\p{L}\p{N}_/-]{0,100})(?<!_)/uy;

export function tags(markdown: MarkdownIt): void {
  const tag = patternRule('tag', TAG);
  markdown.inline.ruler.push('tag', (state, silent) => state.linkLevel === 0 && tag(state, silent));
}
