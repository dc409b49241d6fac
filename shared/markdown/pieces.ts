import { linkAt } from './linkSyntax.ts';

/** A piece of a row's text. */
export type Piece = { source: string } & (
  | { type: 'text' }
  | { type: 'dice'; formula: string }
  | { type: 'link'; id: number }
);

const DIE = String.raw`(?:\d*d|\d+D)(?:\d+|%)`;
const TERM = String.raw`${DIE}(?:!>=?\d+|!(?=[kd+*×)-]|\s+\p{Ll})|(?:k[hl]?|d[hl])\d*)*`;
const AMOUNT = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)`;
/** In "1d4 - 3 of them asleep" the hyphen is a dash, and "1d8 / 1d10" is a choice. */
const OPERATOR = String.raw`(?:\s?[+*×x÷−]\s?|/|\s/\s(?!${DIE})|\s?[-–](?!\s\d+ of\b)\s?)`;
const GROUP = String.raw`\((?:${TERM}|${AMOUNT})(?:${OPERATOR}(?:${TERM}|${AMOUNT})){1,50}\)`;
/** A number may come first only if it is added or multiplied: "3 - 1d6 wolves" numbers a row. */
const LEAD = String.raw`(?:(?<![.,])${AMOUNT}\s?[+*×]\s?(?=\(?${DIE}))?`;
/** Brackets around a whole formula are the sentence's. */
const FIRST = String.raw`(?:${TERM}|(?=\(${DIE})(?:${GROUP}(?=\s?[*×x÷/]\s?\d)|(?<=\d\s?[*×]\s?)${GROUP}))`;
const FORMULA = `${LEAD}${FIRST}(?:${OPERATOR}(?:${TERM}|${AMOUNT}|${GROUP}))*`;
const PIECE = new RegExp(
  [
    // Code, addresses and links are passed over whole, with any dice in them.
    '`[^`]*`',
    String.raw`https?://\S+`,
    String.raw`!?\[\[[^[\]]*\]\]`,
    String.raw`\{(?<braced>[^{}]*)\}`,
    String.raw`(?<![\p{L}\d_])(?<bare>${FORMULA})(?![\p{L}\d_])`,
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
