import type { MarkdownIt, StateCore, Token } from 'markdown-it';
import { piecesOf } from '../pieces.ts';

const MAY_HOLD_DICE = /d[\d%]/i;

function split(token: Token, state: StateCore): Token | Token[] {
  if (token.type !== 'text' || !MAY_HOLD_DICE.test(token.content)) return token;
  return piecesOf(token.content).map((piece) =>
    Object.assign(new state.Token(piece.type === 'dice' ? 'dice' : 'text', '', 0), {
      content: piece.source,
      info: piece.type === 'dice' ? piece.formula : '',
      level: token.level,
    }),
  );
}

/** A `dice` token's `info` is its formula. */
export function dice(markdown: MarkdownIt): void {
  markdown.core.ruler.push('dice', (state) => {
    for (const token of state.tokens)
      if (token.children && MAY_HOLD_DICE.test(token.content))
        token.children = token.children.flatMap((child) => split(child, state));
  });
}
