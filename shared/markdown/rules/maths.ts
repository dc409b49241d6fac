import type { MarkdownIt, StateBlock } from 'markdown-it';
import { lineAt, linesInBlock } from './lines.ts';
import { patternRule } from './pattern.ts';

/** A formula holds no code, link or comment, so a stray dollar sign swallows none. */
const PART = String.raw`(?:\\[^\n]|(?!\[\[|%%|<!--|-->)[^$\\\x60])`;
/** "$5 and 10$" is about money: a number, and then words without any sign of arithmetic. */
const PRICE = String.raw`\d[^$\\^_=+{<>\s]*\s[^$\\^_=+{<>]*\$`;
const INLINE = new RegExp(
  String.raw`(?<![\w$])\$(?!\s|${PRICE})((?:(?!\n)${PART}){1,1000})(?<![\s(])\$(?![\w$])`,
  'y',
);
const DISPLAY = new RegExp(String.raw`\$\$((?:${PART}|\\\n){1,5000})\$\$`, 'y');
const MAX_LINES = 100;

/** Between two lines of `$$`, no line starts a list or underlines a heading. */
function block(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  if (lineAt(state, start).trimEnd() !== '$$') return false;
  const lines = [...linesInBlock(state, start + 1, Math.min(end, start + MAX_LINES))];
  const last = lines.find((line) => lineAt(state, line).includes('$$'));
  if (last === undefined) return false;
  const content = state.getLines(start, last + 1, state.blkIndent, false).trim();
  DISPLAY.lastIndex = 0;
  const [whole, info] = DISPLAY.exec(content) ?? [];
  if (whole !== content) return false;
  if (silent) return true;
  state.line = last + 1;
  Object.assign(state.push('maths_display', '', 0), { content, info, map: [start, state.line] });
  return true;
}

/** `$x^2$` and `$$x^2$$`. The `info` of both tokens is the TeX. */
export function maths(markdown: MarkdownIt): void {
  markdown.inline.ruler.push('maths_display', patternRule('maths_display', DISPLAY));
  markdown.inline.ruler.push('maths', patternRule('maths', INLINE));
  markdown.block.ruler.before('table', 'maths', block, { alt: ['paragraph'] });
}
