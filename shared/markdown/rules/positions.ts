// markdown-it knows only the lines of blocks. These rules give every token its place in the source.
import type { MarkdownIt, StateCore, StateInline, Token } from 'markdown-it';
import { lastFrom, linesOf, type Span } from '../spans.ts';

const NOWHERE: Span = { from: 0, to: 0 };
/** These span all that they hold, which starts so far in. */
const OPENING_LENGTHS: Record<string, number> = { link_open: 1, note_open: 2 };

/** Exact for blocks, code, links, pictures, tags, marks and dice. Plain text may be placed a little early. */
export const spanOf = (token: Token): Span => (token.meta?.span as Span | undefined) ?? NOWHERE;

function place(token: Token, span: Span): void {
  (token.meta ??= {}).span = span;
}

const isMarkup = ({ type }: Token): boolean => type !== 'text';

/** Runs the other inline rules itself, to see where the one that matches starts and ends. */
function measure(state: StateInline, silent: boolean): boolean {
  const from = state.pos;
  if (silent || !'`[!<%#-^$\n'.includes(state.src.charAt(from))) return false;
  const count = state.tokens.length;
  const rules = state.md.inline.ruler.getRules('');
  if (!rules.some((rule) => rule !== measure && rule(state, false))) {
    state.pending += state.src.charAt(state.pos++);
    return true;
  }
  const made = state.tokens.slice(count);
  const last = made.findLast(isMarkup);
  if (last) place(last, { from: state.pos - 1, to: state.pos });
  const first = made.find(isMarkup);
  if (first) place(first, { from, to: state.pos });
  return true;
}

/** From this offset of a block's content on, the source is `shift` further along. */
interface Anchor {
  from: number;
  shift: number;
}

/** A block's content is its source less the marks that start its lines, or the backslashes before a cell's bars. */
function anchorsOf({ content, map }: Token, source: string, start: number): Anchor[] {
  let offset = 0;
  let cursor = start;
  return content.split(map ? '\n' : '|').map((piece) => {
    const words = piece.trimStart();
    const found = source.indexOf(words, cursor);
    const anchor = { from: offset, shift: found - offset - (piece.length - words.length) };
    offset += piece.length + 1;
    cursor = found + words.length;
    return anchor;
  });
}

function placeBlocks({ tokens, env }: StateCore): void {
  const source = String(env.source).replaceAll('\0', '\uFFFD');
  const lines = linesOf(source);
  let cursor = 0;
  for (const token of tokens) {
    if (token.map) {
      cursor = lines[token.map[0]]?.from ?? 0;
      place(token, { from: cursor, to: lines[token.map[1] - 1]?.to ?? source.length });
    }
    if (token.type !== 'inline') continue;
    const anchors = anchorsOf(token, source, cursor);
    (token.meta ??= {}).anchors = anchors;
    cursor = token.content.length + (anchors.at(-1)?.shift ?? 0);
  }
}

function placeChildren({ children, content, meta }: Token): void {
  const anchors = meta?.anchors as Anchor[];
  const inSource = (offset: number): number => offset + (lastFrom(anchors, offset)?.shift ?? 0);
  let cursor = 0;
  for (const child of children ?? []) {
    const start =
      child.type === 'dice' ? Math.max(cursor, content.indexOf(child.content, cursor)) : cursor;
    const { from, to } = (child.meta?.span as Span | undefined) ?? {
      from: start,
      to: start + (child.nesting ? child.markup : child.content).length,
    };
    place(child, { from: inSource(from), to: inSource(Math.max(from, to - 1)) + 1 });
    cursor = from + (OPENING_LENGTHS[child.type] ?? to - from);
  }
}

/** Used after every rule that makes tokens. It needs the text as it was given in `env.source`. */
export function positions(markdown: MarkdownIt): void {
  markdown.inline.ruler.after('text', 'measure', measure);
  markdown.core.ruler.after('block', 'place_blocks', placeBlocks);
  markdown.core.ruler.push('place_inline', ({ tokens }) => {
    for (const token of tokens) if (token.type === 'inline') placeChildren(token);
  });
}
