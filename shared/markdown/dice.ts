import { tokensOf } from './parser.ts';
import { spanOf } from './rules/positions.ts';
import type { Span } from './spans.ts';

export const findDice = (text: string): (Span & { formula: string })[] =>
  tokensOf(text, 'dice').map((token) => ({ ...spanOf(token), formula: token.info }));
