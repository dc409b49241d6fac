import type { MarkdownIt, StateInline, Token } from 'markdown-it';

export interface InlineField {
  key: string;
  /** Markdown, as it was typed. */
  value: string;
}

const MAX_KEY = 100;
const MAX_BRACKETED = 1000;
const BRACKETED_KEY = /[[(][^[\]():\n]+$/;
/** Marks of emphasis, a task's box or a picture sign may stand around the key. */
const LINE_KEY = /^(?:\[.\] )?[^\p{L}\p{N}[(`]*([\p{L}\p{N}][\p{L}\p{N}\p{M}_/ -]*)[*~=]*$/u;

/** The field of a `field_open` or `field_mark` token. */
export const fieldOf = (token: Token): InlineField | undefined =>
  token.meta?.field as InlineField | undefined;

function closingBracket({ src, pos, posMax }: StateInline, opening: string): number | undefined {
  const [closing, end] = [opening === '[' ? ']' : ')', Math.min(posMax, pos + MAX_BRACKETED)];
  for (let [at, depth] = [pos, 1]; at < end && src[at] !== '\n'; at += 1) {
    if (src[at] === '\\') at += 1;
    else if (src[at] === opening) depth += 1;
    else if (src[at] === closing && --depth === 0) return at;
  }
  return undefined;
}

/** `[key:: value]` and `(key:: value)`, whose start has been read as plain text already. */
function bracketed(state: StateInline): boolean {
  const { pending, posMax, pos, src } = state;
  const [start] = BRACKETED_KEY.exec(src.slice(Math.max(0, pos - MAX_KEY), pos)) ?? [];
  const end = start && closingBracket(state, start.charAt(0));
  if (!end || !pending.endsWith(start)) return false;
  const field = { key: start.slice(1).trim(), value: src.slice(pos + 2, end).trim() };
  const from = end - src.slice(pos + 2, end).trimStart().length;
  state.pending = pending.slice(0, -start.length);
  const markup = start + src.slice(pos, from);
  Object.assign(state.push('field_open', 'span', 1), { markup, meta: { field } });
  [state.pos, state.posMax] = [from, end];
  state.md.inline.tokenize(state);
  state.push('field_close', 'span', -1).markup = src.charAt(end);
  [state.pos, state.posMax] = [end + 1, posMax];
  return true;
}

/** `Key:: value`, which takes the rest of its line. */
function onItsLine(state: StateInline): boolean {
  const { pos, src } = state;
  const before = src.slice(Math.max(0, pos - MAX_KEY), pos);
  const line = before.slice(before.lastIndexOf('\n') + 1);
  const key = line.length < MAX_KEY && LINE_KEY.exec(line)?.[1]?.replace(/[_ ]+$/, '');
  if (!key) return false;
  const end = src.indexOf('\n', pos);
  // In `**Key::** value` the emphasis ends after the colons.
  const value = src.slice(pos + 2, end < 0 ? undefined : end).replace(/^[*_]+\s/, '');
  const meta = { field: { key, value: value.trim() } };
  const info = /[\p{L}\p{N}]/u.test(src.charAt(pos + 2)) ? '::' : ':';
  Object.assign(state.push('field_mark', '', 0), { content: '::', info, meta });
  state.pos += 2;
  return true;
}

/** Dataview's inline fields. A `field_mark` token's `info` is what is shown in place of the colons. */
export function fields(markdown: MarkdownIt): void {
  markdown.inline.ruler.push('field', (state, silent) => {
    if (silent || state.linkLevel > 0 || !state.src.startsWith('::', state.pos)) return false;
    return bracketed(state) || onItsLine(state);
  });
}
