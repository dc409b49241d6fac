// What the sheets of characters, items and factions have in common.
import { words } from 'es-toolkit';
import type { Finding } from '#shared/rules/audit.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { PrintedValue } from '#shared/rules/print.ts';

export const ANIMA = 'anima';

/** "soulTubes" reads "the soul tubes". */
export const describePart = ([part = '']: string[]): string =>
  `the ${words(part).join(' ').toLowerCase()}`;

export const findings = (byCheck: Record<string, string[]>): Finding[] =>
  Object.entries(byCheck).flatMap(([check, texts]) => texts.map((text) => ({ check, text })));

export const printed = (figures: (Figure | undefined)[]): PrintedValue[] =>
  figures.flatMap((value) => (value ? { label: value.label, value } : []));

export const namesIn = (...lists: (Record<string, { name: string }> | undefined)[]): string[] =>
  lists.flatMap((rows) => Object.values(rows ?? {}).map(({ name }) => name));
