import { formatNumber } from '#shared/text/numbers.ts';
import type { Term } from '#shared/rules/figure.ts';

export const MAX_COUNT = 1_000_000_000;

/** What 0 to 9 energy buys, and then 10 to 19. Each further ten energy buys ten times as much. */
const FIRST_TEN = [1, 1, 1, 2, 2, 3, 4, 5, 6, 8];
const DECADE = [10, 12, 16, 20, 25, 30, 40, 50, 60, 80];

/** The most targets, spaces or rounds that this much energy buys. */
export function countFor(energy: number): number {
  const count =
    FIRST_TEN[energy] ?? (DECADE[energy % 10] as number) * 10 ** (Math.floor(energy / 10) - 1);
  return Math.min(count, MAX_COUNT);
}

export function scaleTerm(label: string, count: number): Term {
  let value = 0;
  while (countFor(value) < Math.min(count, MAX_COUNT)) value++;
  return { label: `${label}: ${formatNumber(count)}`, value };
}
