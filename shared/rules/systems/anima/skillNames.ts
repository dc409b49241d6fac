import { fold } from '#shared/text/fold.ts';

/** The house rules spell these skills in two ways. */
const SPELLINGS = new Map([
  ['forge', 'forging'],
  ['intimidate', 'intimidation'],
  ['memory', 'memorize'],
  ['science', 'sciences'],
]);

/** The same for every way to write the name of one skill or number. */
export function skillKey(name: string): string {
  const folded = fold(name);
  return SPELLINGS.get(folded) ?? folded;
}

export const isAmong = (names: readonly string[], name: string): boolean =>
  names.map(skillKey).includes(skillKey(name));
