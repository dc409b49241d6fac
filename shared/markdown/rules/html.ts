import type { MarkdownIt, StateBlock, StateCore, StateInline, Token } from 'markdown-it';
import { BLOCK_TAGS, isHtml, readTag, type Tag, TAG_PATTERN } from '../html/tags.ts';
import { lineAt, linesInBlock } from './lines.ts';

const TAG = new RegExp(TAG_PATTERN, 'y');
const PROGRAM = /<(script|style)\b[^>]{0,500}>(?:(?!<\1)[^]){0,20000}?<\/\1>/iy;
const MAX_PROGRAM_LINES = 500;

/** Of an `html` token. */
export const tagOf = (token: Token): Tag => token.meta?.tag as Tag;

function matchAt({ src, pos, posMax }: StateInline, pattern: RegExp): string | undefined {
  pattern.lastIndex = pos;
  const [found] = pattern.exec(src) ?? [];
  return found && pos + found.length <= posMax ? found : undefined;
}

/** An `<img>` is a picture like any other, with its width where Markdown has it. */
function pushPicture(state: StateInline, { attributes }: Tag): void {
  const [src = '', alt = '', width = ''] = ['src', 'alt', 'width'].map((key) =>
    attributes.get(key),
  );
  const content = /^\d+(px)?$/.test(width) ? `${alt}|${Number.parseInt(width, 10)}` : alt;
  const address = state.md.validateLink(src) ? state.md.normalizeLink(src) : '';
  Object.assign(state.push('image', 'img', 0), { content, attrs: [['src', address]] });
}

function tag(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== '<') return false;
  const program = matchAt(state, PROGRAM);
  const content = program ?? matchAt(state, TAG);
  if (!content) return false;
  const read = program ? undefined : readTag(content);
  if (read && !isHtml(read)) return false;
  state.pos += content.length;
  if (silent) return true;
  if (read?.name === 'img') pushPicture(state, read);
  else
    Object.assign(state.push(read ? 'html' : 'html_program', '', 0), {
      content,
      meta: { tag: read },
    });
  return true;
}

/** A script or style sheet on lines of its own, whatever blank lines it holds. */
function programBlock(state: StateBlock, start: number, end: number): boolean {
  const [, name] = /^<(script|style)\b[^<>]*>\s*$/.exec(lineAt(state, start)) ?? [];
  if (!name) return false;
  for (const line of linesInBlock(state, start + 1, Math.min(end, start + MAX_PROGRAM_LINES))) {
    const text = lineAt(state, line).trimEnd();
    if (text.startsWith(`<${name}`)) return false;
    if (!text.includes(`</${name}>`)) continue;
    if (!text.endsWith(`</${name}>`)) return false;
    state.line = line + 1;
    state.push('html_program', '', 0).map = [start, state.line];
    return true;
  }
  return false;
}

const isBlockTag = (token: Token | undefined): boolean =>
  token?.type === 'html' && BLOCK_TAGS.has(tagOf(token).name);

/** Lines of HTML blocks are no paragraph, and where one ends beside such a tag no line is broken. */
function unwrap({ tokens, src }: StateCore): void {
  if (!src.includes('<')) return;
  for (const [index, { children }] of tokens.entries()) {
    if (!children?.some(isBlockTag)) continue;
    for (const edge of [tokens[index - 1], tokens[index + 1]])
      if (edge?.tag === 'p') edge.hidden = true;
    for (const [at, child] of children.entries())
      if (
        child.type === 'softbreak' &&
        (isBlockTag(children[at - 1]) || isBlockTag(children[at + 1]))
      )
        Object.assign(child, { type: 'text', content: '\n' });
  }
}

/** An `html` token is one tag. An `html_program` is a whole script or style sheet, which is never used. */
export function html(markdown: MarkdownIt): void {
  markdown.block.ruler.before('fence', 'html_program', programBlock);
  markdown.inline.ruler.push('html', tag);
  markdown.core.ruler.push('unwrap_html', unwrap);
}
