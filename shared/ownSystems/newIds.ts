import { camelCase, deburr } from 'es-toolkit';
import { identifier } from './definition.ts';
import { RESERVED_NAMES } from './references.ts';

function firstFree(start: string, joint: string, isTaken: (id: string) => boolean): string {
  let id = start;
  for (let number = 2; isTaken(id); number++) id = `${start}${joint}${number}`;
  return id;
}

/** What formulas will call a new part: "Hit points" gives `hitPoints`. */
export function idFrom(label: string, taken: string[]): string {
  const words = label.replace(/[^\p{L}\p{N}]+/gu, ' ').replace(/^\P{L}+/u, '');
  const start = Array.from(camelCase(words)).slice(0, 30).join('');
  return firstFree(
    identifier.safeParse(`${start}2`).success ? start : 'value',
    '',
    (id) =>
      taken.includes(id) ||
      RESERVED_NAMES.includes(id.toLowerCase()) ||
      !identifier.safeParse(id).success,
  );
}

export function systemIdFrom(name: string, isTaken: (id: string) => boolean): string {
  const words = deburr(name)
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-');
  const start = words
    .replace(/^[^a-z]+/, '')
    .slice(0, 24)
    .replace(/-$/, '');
  return firstFree(start || 'system', '-', (id) => id in Object.prototype || isTaken(id));
}
