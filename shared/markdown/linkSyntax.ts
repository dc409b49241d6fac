import type { Span } from './spans.ts';

/**
 * A stored link is `[[#12]]` or `[[#12|label]]`, and with a `!` before it an embed. It holds no name,
 * so a rename rewrites no text. `[[Ash]]` is a link that has not found its entry yet. `[[#12#Rumours]]`
 * leads to a heading, `[[#12#^map]]` to a block, and `[[#Rumours]]` to a heading of the same text.
 */
const LINK = /(!?)\[\[([^[\]|\n]{1,500}?)(?:(\\?\|)([^[\]\n]{0,5000}))?\]\]/y;
const ID = /^#[1-9]\d{0,14}$/;
/** The `#` of "Room #3" or "C# notes" is part of the name. */
const ANCHORED = /^(#[1-9]\d{0,14}(?=#)|(?!#).*?\S(?=#\S)|(?!#\s|#\d+$))#(.+)/;
export const COMMENT_MARK = /%%|<!--|-->/;

export interface TextLink extends Span {
  embed: boolean;
  id?: number;
  /** Set when there is no id, unless the link stays within its text. */
  name?: string;
  /** The heading that it leads to, or `^` and the id of a block. */
  anchor?: string;
  label?: string;
  /** Inside a table the bar before the label is escaped. */
  bar?: string;
}

function toLink(match: RegExpExecArray): TextLink {
  const { 0: whole, 1: bang, 2: written = '', 3: bar, 4: label } = match;
  const anchored =
    !written.includes('#') || ID.test(written) || COMMENT_MARK.test(written)
      ? null
      : ANCHORED.exec(written);
  const target = anchored?.[1] ?? written;
  const id = ID.test(target) ? Number(target.slice(1)) : undefined;
  const name = id || !target ? undefined : target.trim();
  return {
    from: match.index,
    to: match.index + whole.length,
    embed: bang === '!',
    id,
    name,
    anchor: anchored?.[2],
    label: label || undefined,
    bar,
  };
}

export function linkAt(text: string, position: number): TextLink | undefined {
  LINK.lastIndex = position;
  const match = LINK.exec(text);
  return match ? toLink(match) : undefined;
}

/** All that is spelt like a link, even in code: for text that is not Markdown, or where none may be missed. */
export function linkShapes(text: string): TextLink[] {
  const links = [];
  for (let at = text.indexOf('[['); at >= 0;) {
    const link = linkAt(text, text[at - 1] === '!' ? at - 1 : at);
    if (link) links.push(link);
    at = text.indexOf('[[', link?.to ?? at + 1);
  }
  return links;
}
