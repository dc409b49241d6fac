import { type Figure, sumOf, type Terms } from '../figure.ts';
import type { DieSource } from './random.ts';

const LAST_LOW_FACE = 5;
export const LAST_PLAIN_FACE = 95;
export const LOW_BASE = 6;
/** One roll in twenty carries on to the next band of 95. */
const BAND_ODDS = 20;

/** The probability that the Infinite Die shows the target or less. */
export function probabilityAtOrUnder(target: number): number {
  if (target >= LAST_LOW_FACE && target <= LAST_PLAIN_FACE) return target / 100;
  const high = target > LAST_PLAIN_FACE;
  const distance = high ? target - LAST_PLAIN_FACE : LAST_LOW_FACE - target;
  const outcomes = 100 * BAND_ODDS ** (1 + Math.floor(distance / LAST_PLAIN_FACE));
  const beyond = 100 - (distance % LAST_PLAIN_FACE);
  // Far out, floating point would round to the certainty that the die never gives.
  if (!high) return Math.max(beyond / outcomes, Number.MIN_VALUE);
  const nearlyCertain = 1 - Number.EPSILON / 2;
  return Number.isSafeInteger(outcomes) ? (outcomes - beyond) / outcomes : nearlyCertain;
}

export function withOdds(chance: Figure): Figure {
  return { ...chance, probability: probabilityAtOrUnder(chance.value) };
}

export function chanceOf(label: string, formula: string, terms: Terms): Figure {
  return withOdds(sumOf(label, formula, terms));
}

export function rollInfinite(dice: DieSource): number {
  const first = dice.roll(100);
  if (first > LAST_LOW_FACE && first <= LAST_PLAIN_FACE) return first;
  let distance = 0;
  for (let next = Infinity; next > LAST_PLAIN_FACE; distance += Math.min(next, LAST_PLAIN_FACE)) {
    next = dice.roll(100);
  }
  return first <= LAST_LOW_FACE ? LOW_BASE - distance : LAST_PLAIN_FACE + distance;
}

/** The probability of each result, out to where the rest is too unlikely to matter. */
export function infiniteOdds(negligible: number): Map<number, number> {
  const odds = new Map<number, number>();
  for (let face = LOW_BASE; face <= LAST_PLAIN_FACE; face += 1) odds.set(face, 0.01);
  for (let band = 0; BAND_ODDS ** -(band + 1) > negligible; band += 1) {
    const probability = BAND_ODDS ** -(band + 1) / 100;
    for (let face = 1; face <= LAST_PLAIN_FACE; face += 1) {
      const distance = band * LAST_PLAIN_FACE + face;
      odds.set(LOW_BASE - distance, probability).set(LAST_PLAIN_FACE + distance, probability);
    }
  }
  return odds;
}
