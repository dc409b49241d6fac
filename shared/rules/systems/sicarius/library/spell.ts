import { type Design, effectSet, spellSheet } from '../sheets/spell.ts';

export interface LibrarySpell {
  name: string;
  about: string;
  /** Without a foundation, which depends on the campaign's charts. */
  design: Design;
}

export function spell(
  name: string,
  about: string,
  effects: string[],
  dimensions: Partial<Design> = {},
): LibrarySpell {
  return { name, about, design: spellSheet.parse({ ...dimensions, effects: effectSet(effects) }) };
}
