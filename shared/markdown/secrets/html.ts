// What a browser would not show was not written for players' eyes.
import { readTag, type Tag, TAG_PATTERN, UNSEEN_TAGS } from '../html/tags.ts';
import { type Span, spanAt } from '../spans.ts';
import { SECRET_NAME } from './callouts.ts';
import type { Code } from './code.ts';

const TAGS = new RegExp(TAG_PATTERN, 'g');
const PARAGRAPH_END = /\n[ \t>]*\r?\n|$/;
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

interface PlacedTag extends Span {
  tag: Tag;
}

/** A `<style>` that is never closed is more often a word than a style sheet, and takes only its paragraph. */
function strayStyles(text: string, tags: PlacedTag[]): Span[] {
  const styles = tags.filter(({ tag }) => tag.name === 'style');
  return styles.flatMap(({ tag, from, to }, index) => {
    const next = styles[index + 1];
    if (tag.nesting < 0 || next?.tag.nesting === -1) return [];
    const rest = text.slice(to, next?.from);
    return { from, to: to + rest.search(PARAGRAPH_END) };
  });
}

/** Each runs to its own closing tag, or else to the end of the text. */
export function hiddenElements(text: string, code: Code[]): Span[] {
  const tags = [...text.matchAll(TAGS)]
    .filter(({ index }) => !spanAt(code, index)?.deliberate)
    .map(({ 0: source, index }) => ({
      from: index,
      to: index + source.length,
      tag: readTag(source),
    }));
  const secrets = strayStyles(text, tags);
  const strays = new Set(secrets.map(({ from }) => from));
  let open: { span: Span; name: string; depth: number } | undefined;
  for (const { from, to, tag } of tags) {
    if (strays.has(from)) continue;
    if (!open && tag.nesting >= 0 && hides(tag)) {
      open = { span: { from, to: text.length }, name: tag.name, depth: 0 };
      secrets.push(open.span);
    }
    if (tag.name !== open?.name) continue;
    open.depth += tag.nesting;
    if (open.depth > 0) continue;
    open.span.to = to;
    open = undefined;
  }
  return secrets;
}
