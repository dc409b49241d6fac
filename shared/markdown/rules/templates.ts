import type { MarkdownIt, StateBlock } from 'markdown-it';
import { lineAt, linesInBlock } from './lines.ts';
import { patternRule } from './pattern.ts';

const IN_A_LINE = /<%(?:[^%<]|%(?!>)|<(?!%)){1,2000}%>/y;
const MAX_LINES = 500;

/** A script that starts a line and ends a later one, whatever blank lines it holds. */
function script(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  if (!lineAt(state, start).startsWith('<%')) return false;
  for (const line of linesInBlock(state, start, Math.min(end, start + MAX_LINES))) {
    const text = lineAt(state, line).trimEnd();
    if (line > start && text.startsWith('<%')) return false;
    if (!text.includes('%>')) continue;
    if (line === start || !text.endsWith('%>')) return false;
    if (silent) return true;
    state.line = line + 1;
    const content = state.getLines(start, state.line, state.blkIndent, true);
    Object.assign(state.push('fence', 'code', 0), {
      info: 'templater',
      content,
      map: [start, state.line],
    });
    return true;
  }
  return false;
}

/** Templater's `<% %>` is code, so it holds no links, tags or dice. */
export function templates(markdown: MarkdownIt): void {
  markdown.block.ruler.before('fence', 'template', script, { alt: ['paragraph'] });
  markdown.inline.ruler.before('autolink', 'template', patternRule('code_inline', IN_A_LINE));
}
