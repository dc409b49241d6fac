import { uniq } from 'es-toolkit';
import { hashIn } from '#shared/model/pictureHash.ts';
import { COMMENT_MARK, linkShapes, type TextLink } from './linkSyntax.ts';
import { tokensOf } from './parser.ts';
import { plainText } from './plain.ts';
import { spanOf } from './rules/positions.ts';
import { replaceSpans, type Span } from './spans.ts';

export type { TextLink };

/** Without code, an escape, HTML or an address, all that is spelt like a link is one. */
const NEED_TOKENS = ['`', '\\', '<', '\t', '~~~', '    ', '](', ']:'];
const MAX_NAME = 200;

/** The links that a reader sees. Those inside code are examples, not links. */
export function findLinks(text: string): TextLink[] {
  const shapes = linkShapes(text);
  if (shapes.length === 0 || !NEED_TOKENS.some((mark) => text.includes(mark))) return shapes;
  const startOf = new Map(
    tokensOf(text, 'entry_link')
      .map(spanOf)
      .map(({ from, to }) => [to, from]),
  );
  return shapes.flatMap((link) => {
    const from = startOf.get(link.to);
    // An escaped `!` is no part of the link.
    return from === undefined ? [] : { ...link, from, embed: link.embed && from === link.from };
  });
}

export function linkedIds(links: TextLink[]): number[] {
  return uniq(links.flatMap(({ id }) => id ?? []));
}

export const asLabel = (text: string): string => text.replace(/[[\]\n]/g, ' ').slice(0, 5000);

/** Without what would start a secret, or end the link or the JSON string around it. No lookup heeds those marks. */
const asTarget = (text: string): string =>
  text
    .replace(/[[\]|"\\\p{Cc}]|%(?=%)|<(?=!--)|(?<=--)>/gu, ' ')
    .trim()
    .slice(0, MAX_NAME);

export function spellLink(target: string, link: Partial<TextLink>): string {
  const { anchor = '', label, bar = '|', embed } = link;
  const spot = anchor && asTarget(anchor).replace(/^(?=.)/, '#');
  const shown = label ? bar + asLabel(label) : '';
  return `${embed ? '!' : ''}[[${target}${spot}${shown}]]`;
}

export const writeLink = (link: Partial<TextLink>): string => spellLink(`#${link.id}`, link);

export function writeNamedLink(link: Partial<TextLink>): string {
  const name = asTarget(link.name?.replaceAll('#', ' ') ?? '') || 'Unnamed';
  return spellLink(name, link.label === name ? { ...link, label: undefined } : link);
}

/** The bar that a link needs at this place: in a row of a table, an escaped one. */
export function barAt(text: string, position: number): string {
  const before = text.slice(Math.max(0, position - 5000), position);
  return /^[> ]*\|/.test(before.slice(before.lastIndexOf('\n') + 1)) ? '\\|' : '|';
}

/**
 * A replacement of undefined leaves the link as it is. Unless told which links, it reaches into code
 * too, so that no id or hidden name is left behind there.
 */
export const replaceLinks = (
  text: string,
  replace: (link: TextLink) => string | undefined,
  links = linkShapes(text),
): string => replaceSpans(text, links, replace);

/** Quick, and never wrong when it says no. */
export const mayHoldNamedLink = (text: string): boolean =>
  /\[\[(?!#[1-9]\d{0,14}(?:\]\]|#|\\?\|))/.test(text);

/** Whether it could be resolved to an entry. Resolving one that holds a comment's mark would open the comment. */
export const isNamed = ({ name }: TextLink): boolean =>
  !!name && name.length <= MAX_NAME && !COMMENT_MARK.test(name);

export const namedLinks = (text: string): TextLink[] =>
  mayHoldNamedLink(text) ? findLinks(text).filter(isNamed) : [];

export const writePicture = (hash: string): string => `![](picture:${hash})`;

export interface TextPicture extends Span {
  hash: string;
  alt: string;
}

export function findPictures(text: string): TextPicture[] {
  if (!text.includes('picture:')) return [];
  return tokensOf(text, 'image').flatMap((token) => {
    const hash = hashIn(String(token.attrGet('src')));
    return hash ? { ...spanOf(token), hash, alt: token.content } : [];
  });
}

/** Gives each picture the address that `addressOf` has for its hash, if any. */
export const replacePictures = (
  text: string,
  addressOf: (hash: string) => string | undefined,
): string =>
  replaceSpans(text, findPictures(text), ({ from, to, hash }) => {
    const address = addressOf(hash);
    return address && text.slice(from, to).replace(`picture:${hash}`, () => address);
  });

/** The words that the author typed, without markup, the ids of links and the hashes of pictures. */
export const typedWords = (text: string): string =>
  plainText(text, ({ label, name, anchor }) => ` ${name ?? ''} ${label ?? anchor ?? ''} `);

/** Further embeds in one text are shown as links. */
export const MAX_EMBEDS = 50;
/** How many names one call of `link.resolve` takes. */
export const MAX_NAMES_TO_RESOLVE = 10_000;
