// What the sheets of characters, items and factions have in common.
import { words } from 'es-toolkit';
import type { Figure } from '#shared/rules/figure.ts';
import type { Stat } from '#shared/rules/statBlock.ts';

export const ANIMA = 'anima';

/** "soulTubes" reads "the soul tubes". */
export const describePart = ([part = '']: string[]): string =>
  `the ${words(part).join(' ').toLowerCase()}`;

/** Each figure under its own label. */
export const statsOf = (figures: (Figure | undefined)[]): Stat[] =>
  figures.flatMap((value) => (value ? { label: value.label, value } : []));
