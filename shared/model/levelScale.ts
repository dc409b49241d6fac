import { formatSigned } from '#shared/text/numbers.ts';

/** A realm's level runs from minus this to plus this. */
export const MAX_LEVEL = 50;

export function formatLevel(value: number | null): string {
  return value === null ? 'unset' : formatSigned(value);
}

/** Which of the two looks a realm lends to all that stands in it. */
export function leaningOf(level?: number | null): 'low' | 'high' | undefined {
  if (!level) return undefined;
  return level < 0 ? 'low' : 'high';
}
