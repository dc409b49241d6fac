import type { MarkdownIt, StateBlock, StateInline } from 'markdown-it';
import { linkAt } from '../linkSyntax.ts';
import { patternRule } from './pattern.ts';

const CITATION = /\[(\^[^[\]\n]{1,200})\](?!\()/y;
const DEFINITION = /\[(\^[^[\]\n]{1,200})\]:[ \t]*/y;

/** Like an item of a list, a footnote holds the indented blocks that follow it. */
function footnote(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  const { bMarks, tShift, sCount, blkIndent } = state;
  const [begin = 0, shift = 0, indent = 0] = [bMarks[line], tShift[line], sCount[line]];
  DEFINITION.lastIndex = begin + shift;
  const [mark, label = ''] = DEFINITION.exec(state.src) ?? [];
  if (!mark || indent - blkIndent >= 4) return false;
  if (silent) return true;

  const open = state.push('footnote_open', 'li', 1);
  state.blkIndent += 2;
  [bMarks[line], tShift[line], sCount[line]] = [begin + shift + mark.length, 0, state.blkIndent];
  state.md.block.tokenize(state, line, end);
  [bMarks[line], tShift[line], sCount[line]] = [begin, shift, indent];
  state.blkIndent = blkIndent;
  Object.assign(open, { info: label, map: [line, state.line] });
  state.push('footnote_close', 'li', -1);
  return true;
}

/** `^[The note]`, whose tokens stay where they are written. */
function inlineNote(state: StateInline, silent: boolean): boolean {
  const { pos, posMax, src, md } = state;
  if (!src.startsWith('^[', pos) || linkAt(src, pos + 1)) return false;
  const end = md.helpers.parseLinkLabel(state, pos + 1);
  if (end < 0 || src[end + 1] === '(') return false;
  if (!silent) {
    state.push('note_open', 'span', 1).markup = '^[';
    [state.pos, state.posMax] = [pos + 2, end];
    md.inline.tokenize(state);
    state.push('note_close', 'span', -1).markup = ']';
  }
  [state.pos, state.posMax] = [end + 1, posMax];
  return true;
}

/** `[^1]` and `[^1]: The note`. The `info` of both tokens is `^1`. */
export function footnotes(markdown: MarkdownIt): void {
  markdown.inline.ruler.before('link', 'citation', patternRule('citation', CITATION));
  markdown.inline.ruler.push('note', inlineNote);
  markdown.block.ruler.before('table', 'footnote', footnote, { alt: ['paragraph', 'reference'] });
}
