import { uniq } from 'es-toolkit';

/**
 * A stored link is `[[#12]]` or `[[#12|label]]`, and with a `!` before it an embed. It holds no name,
 * so a rename rewrites no text. `[[Ash]]` is a link that has not found its entry yet.
 */
const LINK = /(!?)\[\[([^[\]|\n]{1,201}?)(?:(\\?\|)([^[\]\n]{0,500}))?\]\]/g;
const PICTURE = /!\[([^[\]\n]{0,500})\]\(picture:([0-9a-f]{64})\)/g;
const CODE = /(```[^]*?(?:```|$)|`[^`\n]*`)/;

export interface TextLink {
  from: number;
  to: number;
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

export function findLinks(text: string): TextLink[] {
  const links = [];
  // Not `matchAll`, which copies the pattern on every call.
  for (let match; (match = LINK.exec(text));) links.push(toLink(match));
  return links;
}

const LINK_HERE = new RegExp(LINK.source, 'y');

export function linkAt(text: string, position: number): TextLink | undefined {
  LINK_HERE.lastIndex = position;
  const match = LINK_HERE.exec(text);
  return match ? toLink(match) : undefined;
}

export function linkedIds(links: TextLink[]): number[] {
  return uniq(links.flatMap(({ id }) => id ?? []));
}

export const asLabel = (text: string): string => text.replace(/[[\]\n]/g, ' ').slice(0, 500);

export function spellLink(target: string, { label, bar = '|', embed }: Partial<TextLink>): string {
  const shown = label ? bar + asLabel(label) : '';
  return `${embed ? '!' : ''}[[${target}${shown}]]`;
}

export const writeLink = (link: Partial<TextLink>): string => spellLink(`#${link.id}`, link);

/** The name loses what would end the link, or the JSON string around it. No lookup heeds those marks. */
export function writeNamedLink(link: Partial<TextLink>): string {
  const name =
    link.name
      ?.replace(/[[\]|#"\\\p{Cc}]/gu, ' ')
      .trim()
      .slice(0, 200) || 'Unnamed';
  return spellLink(name, link.label === name ? { ...link, label: undefined } : link);
}

/** The bar that a link needs at this place: in a row of a table, an escaped one. */
export function barAt(text: string, position: number): string {
  const before = text.slice(Math.max(0, position - 5000), position);
  return /^[> ]*\|/.test(before.slice(before.lastIndexOf('\n') + 1)) ? '\\|' : '|';
}

/** A replacement of undefined leaves the link as it is. */
export function replaceLinks(
  text: string,
  replace: (link: TextLink) => string | undefined,
  links = findLinks(text),
): string {
  let [result, done] = ['', 0];
  for (const link of links) {
    result += text.slice(done, link.from) + (replace(link) ?? text.slice(link.from, link.to));
    done = link.to;
  }
  return result + text.slice(done);
}

/** Quick, and never wrong when it says no. */
export const mayHoldNamedLink = (text: string): boolean =>
  /\[\[(?!#[1-9]\d{0,14}(?:\]\]|\\?\|))/.test(text);

/** The links that still go by a name. Those inside code are examples, not links. */
export function namedLinks(text: string): TextLink[] {
  if (!mayHoldNamedLink(text)) return [];
  const prose = text.split(CODE).map((part, index) => (index % 2 ? ' '.repeat(part.length) : part));
  return findLinks(prose.join('')).filter(({ name }) => name);
}

export const writePicture = (hash: string): string => `![](picture:${hash})`;

export function findPictures(text: string): { from: number; to: number; hash: string }[] {
  return [...text.matchAll(PICTURE)].map((match) => ({
    from: match.index,
    to: match.index + match[0].length,
    hash: match[2] ?? '',
  }));
}

/** Gives each picture the address that `addressOf` has for its hash, if any. */
export function replacePictures(
  text: string,
  addressOf: (hash: string) => string | undefined,
): string {
  return text.replace(
    PICTURE,
    (_, alt: string, hash: string) => `![${alt}](${addressOf(hash) ?? `picture:${hash}`})`,
  );
}

/** The words that the author typed, without the ids of links and the hashes of pictures. */
export function typedWords(text: string, links = findLinks(text)): string {
  return replaceLinks(text, ({ label, name }) => ` ${name ?? ''} ${label ?? ''} `, links).replace(
    PICTURE,
    '$1',
  );
}

/** Further embeds in one text are shown as links. */
export const MAX_EMBEDS = 50;
