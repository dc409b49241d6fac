import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { rollInfinite } from '#shared/rules/dice/infinite.ts';
import { groupProbability } from './contests.ts';

/** Every way that up to three d100 can fall, read by the die itself. The rest is 1 in 4,000. */
function results(): [number, number][] {
  const odds = new Map<number, number>();
  function throwAfter(faces: number[]): void {
    let used = 0;
    const result = rollInfinite({ roll: () => faces[used++] ?? 50 });
    if (used <= faces.length) odds.set(result, (odds.get(result) ?? 0) + 100 ** -faces.length);
    else if (faces.length < 3) for (const face of range(1, 101)) throwAfter([...faces, face]);
  }
  throwAfter([]);
  return [...odds];
}
const DIE = results();
const UNSEEN = 1 - DIE.reduce((total, [, probability]) => total + probability, 0);

/** The throws that were not counted can add this much, and no more. */
const isWithinUnseen = (found: number, counted: number, dice: number): boolean =>
  found >= counted - 1e-12 && found <= counted + dice * UNSEEN + 1e-12;

test.each([
  [50, 50],
  [84, 68],
  [-20, 130],
])('%i against %i wins as often as every pair of rolls says', (first, second) => {
  let wins = 0;
  for (const [one, p] of DIE)
    for (const [other, q] of DIE) if (first - one > second - other) wins += p * q;
  expect(isWithinUnseen(groupProbability([first], 1, second), wins, 2)).toBe(true);
});

test.each([1, 2, 3])('%i of three succeed as often as every outcome says', (needed) => {
  const chances = [30, 55, 110];
  /** The probability of enough successes, if a margin above `bar` is one. */
  function enough(bar: number): number {
    const each = chances.map((chance) =>
      DIE.reduce((total, [roll, p]) => total + (chance - roll > bar ? p : 0), 0),
    );
    return range(8)
      .map((outcome) => chances.map((_, who) => Boolean((outcome >> who) & 1)))
      .filter((made) => made.filter(Boolean).length >= needed)
      .map((made) => each.reduce((all, p, who) => all * (made[who] ? p : 1 - UNSEEN - p), 1))
      .reduce((total, p) => total + p);
  }
  expect(isWithinUnseen(groupProbability(chances, needed), enough(-1), 3)).toBe(true);
  const againstRival = DIE.reduce((total, [roll, p]) => total + p * enough(60 - roll), 0);
  expect(isWithinUnseen(groupProbability(chances, needed, 60), againstRival, 4)).toBe(true);
});
