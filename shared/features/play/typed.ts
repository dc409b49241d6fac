import { attempt } from 'es-toolkit';
import { parseFormula } from '#shared/rules/dice/expression.ts';

export type Meaning = { type: 'dice' | 'name' | 'note'; text: string };

const ROLL = /^\/?r(oll)?\s+/i;

/** What a text in the play screen's box asks for. A number alone is a note, since it rolls nothing. */
export function meaningOf(typed: string): Meaning {
  const text = typed.trim();
  const formula = text.replace(ROLL, '');
  const [, parsed] = attempt(() => parseFormula(formula));
  if (parsed && /d/i.test(formula.replace(/@[\p{L}\d_]+/gu, '')))
    return { type: 'dice', text: formula };
  return text.startsWith('@')
    ? { type: 'name', text: text.slice(1).trim() }
    : { type: 'note', text };
}
