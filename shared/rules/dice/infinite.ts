import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { wholeNumber } from '#shared/values.ts';
import { type Figure, figure, sumOf } from '../figure.ts';
import { defineRule, type Rule } from '../rule.ts';
import type { DieSource } from './random.ts';

const LAST_LOW_FACE = 5;
const LAST_PLAIN_FACE = 95;
const LOW_BASE = 6;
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

export function chanceOf(label: string, formula: string, terms: Record<string, number>): Figure {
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

function readInfiniteDie(rolls: number[]): Figure {
  let used = 0;
  const result = rollInfinite({
    roll() {
      const face = rolls[used++];
      if (face === undefined)
        throw new Refusal(`A roll of ${rolls.at(-1)} calls for one more roll.`);
      return face;
    },
  });
  if (used < rolls.length) {
    throw new Refusal(`The die stops at roll ${used}, but more rolls were given.`);
  }
  if (used === 1) return sumOf('Result', 'A roll of 6 to 95 stands', { Roll: result });
  const direction = result < LOW_BASE ? -1 : 1;
  return figure('Result', result, direction < 0 ? 'Going low from 6' : 'Going high from 95', {
    Base: direction < 0 ? LOW_BASE : LAST_PLAIN_FACE,
    '95 for each further roll of 96 to 100': direction * LAST_PLAIN_FACE * (used - 2),
    'Last roll': direction * (rolls.at(-1) ?? 0),
  });
}

export const diceRules: Rule[] = [
  defineRule({
    name: 'dice.infinite',
    title: 'Infinite Die',
    section: '4.02',
    input: z.strictObject({
      rolls: z
        .array(wholeNumber('A d100 roll', 1, 100))
        .min(1)
        .max(100),
    }),
    run: ({ rolls }) => ({ result: readInfiniteDie(rolls) }),
  }),
  defineRule({
    name: 'dice.chance',
    title: 'Odds on the Infinite Die',
    section: '4.02',
    input: z.strictObject({ target: wholeNumber('The target', -1_000_000, 1_000_000) }),
    run: ({ target }) => ({
      probability: figure(
        'Probability',
        probabilityAtOrUnder(target),
        '1% a point from 5 to 95; each further 95 points hold 95% of what is left',
        { Target: target },
      ),
    }),
  }),
];
