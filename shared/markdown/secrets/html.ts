// What a browser would not show was not written for players' eyes.
import { readTag, type Tag, TAG_PATTERN, UNSEEN_TAGS } from '../html/tags.ts';
import { type Span, spanAt } from '../spans.ts';
import { SECRET_NAME } from './callouts.ts';
import type { Code } from './code.ts';

const TAGS = new RegExp(TAG_PATTERN, 'g');
const ZERO = String.raw`0*\.?0(?![.\d])`;
const HIDING_STYLE = new RegExp(
  String.raw`(?<![\w-])(?:display:none|visibility:(?:hidden|collapse)|color:transparent|(?:opacity|font-size|(?:max-)?height):${ZERO}|(?:left|text-indent):-\d{3})`,
  'i',
);
const HIDING_CLASS = new RegExp(String.raw`(?:^|\s)(?:${SECRET_NAME}|d-none|invisible)`, 'i');

function hides({ name, attributes }: Tag): boolean {
  return (
    UNSEEN_TAGS.includes(name) ||
    attributes.has('hidden') ||
    /^(?:gm|owner|none)$/i.test(attributes.get('data-visibility') ?? '') ||
    HIDING_CLASS.test(attributes.get('class') ?? '') ||
    HIDING_STYLE.test(attributes.get('style')?.replace(/\s|\/\*.*?\*\//g, '') ?? '')
  );
}

/** Each runs to its own closing tag, or else to the end of the text. */
export function hiddenElements(text: string, code: Code[]): Span[] {
  const secrets: Span[] = [];
  let open: { span: Span; name: string; depth: number } | undefined;
  for (const { 0: source, index: from } of text.matchAll(TAGS)) {
    if (spanAt(code, from)?.deliberate) continue;
    const tag = readTag(source);
    if (!open && tag.nesting >= 0 && hides(tag)) {
      open = { span: { from, to: text.length }, name: tag.name, depth: 0 };
      secrets.push(open.span);
    }
    if (tag.name !== open?.name) continue;
    open.depth += tag.nesting;
    if (open.depth > 0) continue;
    open.span.to = from + source.length;
    open = undefined;
  }
  return secrets;
}
