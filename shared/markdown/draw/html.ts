import type { Token } from 'markdown-it';
import { isCheckbox, sanitise, webAddressOf } from '../html/sanitise.ts';
import { ALLOWED_TAGS, type Tag } from '../html/tags.ts';
import { markdown } from '../parser.ts';
import { tagOf } from '../rules/html.ts';
import { escapeHtml, verbatim } from './draw.ts';
import { outwardLink } from './links.ts';

const MAX_DEPTH = 100;

function openingHtml(source: string, tag: Tag): string {
  const { name, attributes } = tag;
  const address = markdown.utils.unescapeAll(webAddressOf(tag) ?? '');
  if (name === 'a' && address)
    return `<a href="${escapeHtml(address)}" target="_blank" rel="noreferrer">`;
  if (isCheckbox(tag))
    return `<input type="checkbox" aria-label="Box" disabled${attributes.has('checked') ? ' checked' : ''}>`;
  // A frame or a player would fetch, so it becomes a link.
  return address && !ALLOWED_TAGS.has(name) ? outwardLink(address, '') : sanitise(source);
}

const closers = (names: string[]): Token[] =>
  names.toReversed().map((name) => verbatim(`</${name}>`, -1));

/**
 * Puts safe HTML in place of each tag. A tag closes at the latest with the Markdown around it, and
 * can close nothing outside that.
 */
export function withSafeHtml(tokens: Token[]): Token[] {
  const frames: string[][] = [[]];
  function safe(token: Token): Token | Token[] {
    const open = frames.at(-1) ?? [];
    if (token.type !== 'html') {
      token.children &&= token.children.flatMap(safe);
      if (token.hidden || token.nesting === 0) return token;
      if (token.nesting < 0) return [...closers(frames.pop() ?? []), token];
      frames.push([]);
      return token;
    }
    const tag = tagOf(token);
    if (tag.nesting < 0)
      return open.includes(tag.name) ? closers(open.splice(open.lastIndexOf(tag.name))) : [];
    if (open.length >= MAX_DEPTH) return [];
    if (tag.nesting > 0 && ALLOWED_TAGS.has(tag.name)) open.push(tag.name);
    return verbatim(openingHtml(token.content, tag), tag.nesting);
  }
  return [...tokens.flatMap(safe), ...closers(frames.flat())];
}
