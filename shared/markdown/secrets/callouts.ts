import { linesOf, replaceSpans, type Span, spanAt, spansMatching } from '../spans.ts';
import { type BlockEnds, type Code, isQuoted } from './code.ts';

const OTHER_NAMES =
  'gm|dm|game[ _-]?master|dungeon[ _-]?master|keeper|referee|private|spoiler|hidden|hide|confidential';
export const SECRET_NAME = `(?:secret|(?:${OTHER_NAMES})(?:only|note|info|secret)?s?(?![a-z]))`;
/** The marks of the quotes, lists, headings and footnotes that a line stands in. */
const LINE_START = String.raw`^(?:\[\^[^\]]*\]:)?[\s>*+#_.)\d-]*`;

const SECRET_MARK = /\[!\s*secret/i;
const ANY_MARK = new RegExp(String.raw`\[!\s*(?:[\w-]+\|)?${SECRET_NAME}`, 'gi');
const FENCE = new RegExp(`${LINE_START}(\`{3,}(?!.*\`)|~{3,})(.*)`);
const SECRET_INFO = new RegExp(String.raw`^\s*(?:ad-)?${SECRET_NAME}`, 'i');

/** A mark counts anywhere in a line, so that a slip such as a missing `>` still hides. `[!secret` counts even in code. */
function holdsMark(line: string, start: number, code: Code[]): boolean {
  if (!line.includes('[!')) return false;
  return (
    SECRET_MARK.test(line) ||
    spansMatching(line, ANY_MARK).some(({ from }) => !isQuoted(spanAt(code, start + from)))
  );
}

/**
 * A secret callout runs to the next blank line, whatever quote it stands in. A blank line inside a
 * comment, or in code or an admonition that starts in the secret, does not end it.
 */
export function secretCallouts(
  text: string,
  comments: Span[],
  code: Code[],
  blockEnds: BlockEnds,
): Span[] {
  const lines = linesOf(replaceSpans(text, comments, ({ from, to }) => ' '.repeat(to - from)));
  const secrets: Span[] = [];
  let open: Span | undefined;
  let heldTo = 0;
  for (const [index, { from, to }] of lines.entries()) {
    const line = text.slice(from, to);
    const next = lines[index + 1]?.from ?? text.length;
    if (open) {
      const home = spanAt(code, from);
      if (/[^ \t]/.test(line) || from < heldTo || (home && home.from >= open.from)) open.to = next;
      else open = undefined;
    } else if (holdsMark(line, from, code)) {
      open = { from, to: next };
      secrets.push(open);
    }
    if (open) heldTo = Math.max(heldTo, blockEnds.get(from) ?? 0);
  }
  return secrets;
}

/**
 * A fence such as `ad-secret`. It runs until the parser has ended it, and all the fences that
 * were opened inside it are closed.
 */
export function secretFences(text: string, blockEnds: BlockEnds): Span[] {
  const secrets: Span[] = [];
  let open: { span: Span; marker: string; depth: number } | undefined;
  for (const { from, to } of /```|~~~/.test(text) ? linesOf(text) : []) {
    const [, marker, info = ''] = FENCE.exec(text.slice(from, to)) ?? [];
    if (!marker) continue;
    if (SECRET_INFO.test(info) && !open) {
      open = { span: { from, to: text.length }, marker, depth: 0 };
      secrets.push(open.span);
    }
    if (!open || !marker.startsWith(open.marker)) continue;
    open.depth += info.trim() ? 1 : -1;
    if (open.depth > 0) continue;
    open.span.to = Math.max(to, blockEnds.get(open.span.from) ?? 0);
    open = undefined;
  }
  return secrets;
}
