import type { Span } from './spans.ts';

/**
 * A stored link is `[[#12]]` or `[[#12|label]]`, and with a `!` before it an embed. It holds no name,
 * so a rename rewrites no text. `[[Ash]]` is a link that has not found its entry yet.
 */
const LINK = /(!?)\[\[([^[\]|\n]{1,500}?)(?:(\\?\|)([^[\]\n]{0,500}))?\]\]/g;
const LINK_HERE = new RegExp(LINK.source, 'y');

export interface TextLink extends Span {
  embed: boolean;
  id?: number;
  /** Set when there is no id. */
  name?: string;
  label?: string;
  /** Inside a table the bar before the label is escaped. */
  bar?: string;
}

function toLink(match: RegExpExecArray): TextLink {
  const [whole, bang, target = '', bar, label] = match;
  const id = /^#[1-9]\d{0,14}$/.test(target) ? Number(target.slice(1)) : undefined;
  const name = id ? undefined : target.trim();
  return {
    from: match.index,
    to: match.index + whole.length,
    embed: bang === '!',
    id,
    name,
    label: label || undefined,
    bar,
  };
}

export function linkAt(text: string, position: number): TextLink | undefined {
  LINK_HERE.lastIndex = position;
  const match = LINK_HERE.exec(text);
  return match ? toLink(match) : undefined;
}

/** All that is spelt like a link, even in code: for text that is not Markdown, or where none may be missed. */
export function linkShapes(text: string): TextLink[] {
  const links = [];
  // Not `matchAll`, which copies the pattern on every call.
  for (let match; (match = LINK.exec(text));) links.push(toLink(match));
  return links;
}
