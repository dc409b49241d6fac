import { formatSigned } from '#shared/text/numbers.ts';

/** A realm's level runs from minus this to plus this. */
export const MAX_LEVEL = 50;

export function formatLevel(value: number | null): string {
  return value === null ? 'unset' : formatSigned(value);
}
