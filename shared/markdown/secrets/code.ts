import type { Token } from 'markdown-it';
import { spanOf } from '../rules/positions.ts';
import type { Span } from '../spans.ts';

export interface Code extends Span {
  inline: boolean;
  /** Surely meant as code, and not made by a stray backtick, an indent or a fence left open. */
  deliberate: boolean;
}

export const isQuoted = (code: Code | undefined): boolean => !!code?.inline && code.deliberate;

const WORD = /[\p{L}\p{N}]/u;

function isDeliberate({ type, content, info, map }: Token, text: string, span: Span): boolean {
  if (type === 'code_inline') {
    const around = text.charAt(span.from - 1) + text.charAt(span.to);
    const oneLine = !/[\r\n]/.test(text.slice(span.from, span.to));
    return oneLine && content === content.trim() && !WORD.test(around);
  }
  const [first, end] = map ?? [0, 0];
  const closed = !/[^\n]$/.test(content) && end - first > content.split('\n').length;
  // An admonition that is nested too deep to be read as one still holds prose.
  return type === 'fence' && closed && !/^\s*ad-/i.test(info);
}

export function findCode(text: string, tokens: Token[]): Code[] {
  return tokens
    .filter(({ tag }) => tag === 'code')
    .map((token) => ({
      ...spanOf(token),
      inline: !token.block,
      deliberate: isDeliberate(token, text, spanOf(token)),
    }));
}

/** Where each fence and admonition ends, by where it starts. */
export type BlockEnds = Map<number, number>;

export const fenceEnds = (tokens: Token[]): BlockEnds =>
  new Map(
    tokens
      .filter(({ block, markup }) => block && /^[`~]/.test(markup))
      .map((token) => [spanOf(token).from, spanOf(token).to]),
  );
