import { linkAt } from '../../markdown/links.ts';

/** A piece of a row's text. */
export type Piece = { source: string } & (
  | { type: 'text' }
  | { type: 'dice'; formula: string }
  | { type: 'link'; id: number }
);

const DIE = String.raw`\d*d(?:\d+|%)`;
const TERM = String.raw`${DIE}(?:!(?=[kd+*×-]|\s+\p{Ll})|(?:k[hl]?|d[hl])\d*)*`;
const AMOUNT = String.raw`\d{1,3}(?:,\d{3})+|\d+`;
const PIECE = new RegExp(
  [
    // Code, addresses and links are passed over whole, with any dice in them.
    '`[^`]*`',
    String.raw`https?://\S+`,
    String.raw`!?\[\[[^[\]]*\]\]`,
    String.raw`\{(?<braced>[^{}]*)\}`,
    String.raw`(?<![\p{L}\d_])(?<bare>${TERM}(?:(?:\s?[+*×x]\s?|[-−/])(?:${TERM}|${AMOUNT}))*)(?![\p{L}\d_])`,
  ].join('|'),
  'gu',
);
const HOLDS_A_DIE = new RegExp(`(?<![a-z])${DIE}`, 'i');

function pieceOf({ 0: source, groups: { braced, bare } = {} }: RegExpExecArray): Piece {
  const id = linkAt(source, 0)?.id;
  if (id) return { type: 'link', id, source };
  if (bare) return { type: 'dice', formula: bare.replaceAll('x', '*').replaceAll(',', ''), source };
  if (braced && HOLDS_A_DIE.test(braced)) return { type: 'dice', formula: braced, source };
  return { type: 'text', source };
}

/** Splits a result into plain text, dice ("2d6 wolves", "{(1d4 + 1) * 10}") and links. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const match of text.matchAll(PIECE)) {
    pieces.push({ type: 'text', source: text.slice(end, match.index) }, pieceOf(match));
    end = match.index + match[0].length;
  }
  return [...pieces, { type: 'text', source: text.slice(end) }];
}
