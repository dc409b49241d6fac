import { clamp, memoize, range, sumBy } from 'es-toolkit';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import type { Roller } from '#shared/rules/world/roller.ts';

const OPENS_AT = 90;
/** Further than this, the chance rounds to nothing. */
const OUT_OF_REACH = 1000;

/** A d100 of 90 or more is rolled again and added. Each time it takes one more, up to 100. */
export function openRoll(dice: Roller, label: string): number {
  let total = 0;
  for (let opens = OPENS_AT; ; opens = Math.min(100, opens + 1)) {
    const face = dice.roll(total > 0 ? `${label}, again` : label, 100);
    total += face;
    if (face < opens) return total;
  }
}

export function rollTotal(dice: Roller, label: string, bonus: Figure): Figure {
  const roll = { label: 'Roll', value: openRoll(dice, label) };
  return sumOf(bonus.label, 'The score, its modifiers and an open d100', [...bonus.terms, roll]);
}

const reachWhenOpeningAt = memoize((opens: number) =>
  memoize((needed: number): number => {
    if (needed <= 1) return 1;
    const again = reachWhenOpeningAt(Math.min(100, opens + 1));
    const closed = clamp(opens - needed, 0, 100);
    return (closed + sumBy(range(opens, 101), (face) => again(needed - face))) / 100;
  }),
);

export const chanceToReach = (needed: number): number =>
  needed > OUT_OF_REACH ? 0 : reachWhenOpeningAt(OPENS_AT)(Math.max(1, needed));

export function chanceFigure(bonus: Figure, dc: number, label = 'Chance in %'): Figure {
  const percent = Math.round(1000 * chanceToReach(Math.ceil(dc - bonus.value))) / 10;
  return figure(label, percent, 'That an open d100 and the modifiers reach the DC', [
    ...bonus.terms,
    { label: 'DC', value: dc },
    { label: 'The d100 opens at', value: OPENS_AT, house: true },
  ]);
}
