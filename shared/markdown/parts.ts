// The parts of a text that a link can lead to: a heading with all under it, or a block with an id.
import type { Token } from 'markdown-it';
import { fold } from '#shared/text/fold.ts';
import { plainWords } from './plain.ts';

export interface Part {
  /** What the anchors that lead to it come down to. */
  key: string;
  /** A heading's words, or `^` and a block's id. */
  anchor: string;
  /** Of a heading. */
  depth?: number;
  /** Its first token, and the one after its last. */
  start: number;
  end: number;
}

export type NameOf = (id: number) => string | undefined;

/** Case and punctuation do not count, so `Old Road`, `old-road` and `Travel#Old Road` are one. */
export function anchorKey(anchor: string): string {
  if (anchor.startsWith('^')) return anchor.toLowerCase();
  const words = fold(anchor.split(/(?<=\S)#(?=\S)/).at(-1) ?? '').replace(/['’]/g, '');
  return words.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? words.trim();
}

/** In a heading's own words, `#` and `^` lead nowhere further. */
export const headingKey = (words: string): string => anchorKey(words.replace(/[#^]/g, ' '));

/** The lines that look like headings, for a search, which cannot afford to parse a long text for each hit. */
export const headingLines = (text: string): string[] => text.match(/^[> ]*#{1,6} .*/gm) ?? [];

/** For each token, the index of the one that starts its block: for a closing token, of its opening one. */
function starts(tokens: Token[]): number[] {
  const open: number[] = [];
  return tokens.map(({ nesting }, index) => {
    if (nesting > 0) open.push(index);
    return nesting < 0 ? (open.pop() ?? 0) : index;
  });
}

const idOf = (token: Token): Token | undefined =>
  token.type === 'block_id' ? token : token.children?.find(({ type }) => type === 'block_id');

function blockParts(tokens: Token[]): Part[] {
  if (!tokens.some(idOf)) return [];
  const startOf = starts(tokens);
  const endOf = new Map(startOf.map((start, index) => [start, index + 1]));
  return tokens.flatMap((token, index) => {
    const id = idOf(token);
    if (!id) return [];
    const inItem = !id.block && tokens[index - 2]?.type === 'list_item_open';
    const start = startOf[index - (inItem ? 2 : 1)] ?? index;
    return { key: anchorKey(id.info), anchor: id.info, start, end: endOf.get(start) ?? index };
  });
}

function uncommented(words: Token[]): Token[] {
  let inComment = false;
  return words.filter(({ type }) => {
    if (type === 'comment_mark') inComment = !inComment;
    return !inComment;
  });
}

export function headingsOf(tokens: Token[], nameOf: NameOf): Part[] {
  const headings: Part[] = [];
  const uses = new Map<string, number>();
  let open: Part[] = [];
  for (const [index, { type, tag, level }] of tokens.entries()) {
    const depth = type === 'heading_open' ? Number(tag.slice(1)) : undefined;
    // A section ends at the next heading that is no smaller, or with the quote or item that holds it.
    open = open.filter((part) => {
      const own = tokens[part.start]?.level ?? 0;
      const ends = level < own || (level === own && (depth ?? 7) <= (part.depth ?? 0));
      if (ends) part.end = index;
      return !ends;
    });
    if (!depth) continue;
    const anchor = plainWords(
      uncommented(tokens[index + 1]?.children ?? []),
      ({ id = 0, name, label }) => label ?? name ?? nameOf(id) ?? '',
    ).trim();
    const words = headingKey(anchor);
    const use = (uses.get(words) ?? 0) + 1;
    uses.set(words, use);
    // A link leads to the first of two namesakes, and the outline to either.
    const key = use > 1 ? `${words}:${use}` : words;
    const heading = { key, anchor, depth, start: index, end: tokens.length };
    headings.push(heading);
    open.push(heading);
  }
  return headings;
}

export const partsOf = (tokens: Token[], nameOf: NameOf): Part[] => [
  ...headingsOf(tokens, nameOf),
  ...blockParts(tokens),
];
