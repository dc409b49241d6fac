import { escapeRegExp, sortBy } from 'es-toolkit';
import type { GameTerm } from '#shared/rules/gameTerm.ts';
import type { RuleSystem } from '#shared/rules/system.ts';

export interface SystemTerm extends GameTerm {
  /** The name of its rule system. */
  game: string;
}

export const termsOf = (systems: Pick<RuleSystem, 'name' | 'terms'>[]): SystemTerm[] =>
  systems.flatMap(({ name, terms = [] }) => terms.map((term) => ({ ...term, game: name })));

export const titleOf = ({ name, short }: GameTerm): string => (short ? `${name} (${short})` : name);

/** Such as "§ 6.02", or a heading in quotes. */
export const sourceOf = ({ section }: GameTerm): string =>
  /^\d/.test(section) ? `§ ${section}` : `“${section}”`;

const asWord = (pattern: string, flags = ''): RegExp =>
  new RegExp(`(?<!\\p{L})${pattern}s?(?!\\p{L})`, `gu${flags}`);

/**
 * The terms that a caption uses, in its order. An abbreviation counts only as the book spells it, so
 * "in" is not IN, and a name not as part of a longer one, so "Life Development" is not Life.
 */
export function termsIn<Term extends GameTerm>(
  caption: string,
  terms: Term[],
  { byName }: { byName: boolean },
): Term[] {
  const uses = terms.flatMap((term) =>
    [
      ...(term.short ? caption.matchAll(asWord(escapeRegExp(term.short))) : []),
      ...(byName ? caption.matchAll(asWord(escapeRegExp(term.name), 'i')) : []),
    ].map(({ index, 0: text }) => ({ term, from: index, to: index + text.length })),
  );
  const whole = uses.filter(
    ({ from, to }) =>
      !uses.some(
        (other) => other.from <= from && other.to >= to && other.to - other.from > to - from,
      ),
  );
  return [...new Set(sortBy(whole, ['from']).map(({ term }) => term))];
}
