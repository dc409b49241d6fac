import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { MAX_SIDES } from '#shared/rules/dice/term.ts';
import { FARTHEST } from '#shared/rules/dice/ranges.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { text, wholeNumber } from '#shared/values.ts';

export const MAX_TABLE_ROWS = 2000;

export const rangeEnd = wholeNumber('A roll', -FARTHEST, FARTHEST);
export const rowRange = z
  .tuple([rangeEnd, rangeEnd])
  .refine(([low, high]) => low <= high, 'A range runs from its lower number to its higher.');
export const rowWeight = wholeNumber('A weight', 0, MAX_SIDES);
export const rowText = text('A result', 5000);

export function assertRowCount(count: number): void {
  if (count <= MAX_TABLE_ROWS) return;
  const [most, wanted] = [MAX_TABLE_ROWS, count].map(formatNumber);
  throw new Refusal(`A table holds at most ${most} rows, and this would make ${wanted}.`);
}
