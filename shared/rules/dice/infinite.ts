import { z } from 'zod';
import { Refusal } from '../../refusal.ts';
import { wholeNumber } from '../../values.ts';
import { type Figure, figure, sumOf } from '../figure.ts';
import { defineRule, type Rule } from '../rule.ts';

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

function readInfiniteDie([first = 0, ...followUps]: number[]): Figure {
  const plain = first > LAST_LOW_FACE && first <= LAST_PLAIN_FACE;
  const lastIndex = plain ? -1 : followUps.findIndex((roll) => roll <= LAST_PLAIN_FACE);
  if (!plain && lastIndex === -1) {
    throw new Refusal(`A roll of ${followUps.at(-1) ?? first} calls for one more roll.`);
  }
  if (followUps.length > lastIndex + 1) {
    throw new Refusal(`The die stops at roll ${lastIndex + 2}, but more rolls were given.`);
  }
  if (plain) return sumOf('Result', 'A roll of 6 to 95 stands', { Roll: first });
  const direction = first <= LAST_LOW_FACE ? -1 : 1;
  return sumOf('Result', direction < 0 ? 'Going low from 6' : 'Going high from 95', {
    Base: direction < 0 ? LOW_BASE : LAST_PLAIN_FACE,
    '95 for each further roll of 96 to 100': direction * LAST_PLAIN_FACE * lastIndex,
    'Last roll': direction * (followUps[lastIndex] ?? 0),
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
