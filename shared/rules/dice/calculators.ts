import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { wholeNumber } from '#shared/values.ts';
import { type Figure, figure, sumOf } from '../figure.ts';
import { defineRule, type Rule } from '../rule.ts';
import { LAST_PLAIN_FACE, LOW_BASE, probabilityAtOrUnder, rollInfinite } from './infinite.ts';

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
