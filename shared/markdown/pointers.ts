import type { Token } from 'markdown-it';
import { asLabel, findLinks } from './links.ts';
import { linkAt, type TextLink } from './linkSyntax.ts';
import { flatten, parseWithin } from './parser.ts';
import { spanOf } from './rules/positions.ts';
import type { Span } from './spans.ts';

/** A `[[link]]`, a `[link](address)` or a `#tag`, as it is written. */
export interface Pointer extends Span {
  type: 'entry' | 'address' | 'tag';
  target: string;
  /** It has a `!` before it. */
  embed: boolean;
  label?: string;
  bar?: string;
}

const MAY_POINT_OTHERWISE = /\]\(|<|#[^\s#]/;
const MAY_POINT = new RegExp(String.raw`\[\[|${MAY_POINT_OTHERWISE.source}`);
const POINTING = new Set(['entry_link', 'link_open', 'image', 'tag']);
/** A link around a picture or another link is passed over, which leaves the inner one. */
const PLAIN_LABEL = /^!?\[([^[\]\n]*)\]\([^\n]*$/;

function entryPointer(source: string, { from, to, label, bar }: Span & Partial<TextLink>): Pointer {
  const embed = source.startsWith('!');
  const target = source.slice(embed ? 3 : 2, bar ? source.indexOf(bar) : -2);
  return { from, to, type: 'entry', target: target.trim(), embed, label, bar };
}

function pointerOf(token: Token, text: string): Pointer | [] {
  const span = spanOf(token);
  const source = text.slice(span.from, span.to);
  const embed = source.startsWith('!') || token.type === 'image';
  if (token.type === 'tag') return { ...span, type: 'tag', target: token.info, embed };
  if (token.type === 'entry_link') return entryPointer(source, { ...linkAt(source, 0), ...span });
  const label = source.startsWith('<') ? asLabel(token.content) : PLAIN_LABEL.exec(source)?.[1];
  const target = String(token.attrGet(embed ? 'src' : 'href'));
  return label === undefined || !target ? [] : { ...span, type: 'address', target, embed, label };
}

/** With nothing in its address that the parser would read as something else. */
const PLAIN_ADDRESS = /^(!?)\[([^[\]]*)\]\(([^\s\\&<()]+)(?: "[^"]*")?\)$/;

/** For a text that is known to be one link, as `findPointers` gave it. Most need no parsing. */
export function readPointer(source: string): Pointer | undefined {
  const to = source.length;
  if (source.endsWith(']]')) return entryPointer(source, { ...linkAt(source, 0), from: 0, to });
  const [, mark, label, target] = PLAIN_ADDRESS.exec(source) ?? [];
  return target
    ? { from: 0, to, type: 'address', target, embed: mark === '!', label }
    : findPointers(source)[0];
}

/** What an importer has to resolve or gather, in order and apart. */
export function findPointers(text: string): Pointer[] {
  if (!MAY_POINT_OTHERWISE.test(text))
    return findLinks(text).map((link) => entryPointer(text.slice(link.from, link.to), link));
  return flatten(parseWithin(text, MAY_POINT))
    .filter(({ type }) => POINTING.has(type))
    .flatMap((token) => pointerOf(token, text));
}
