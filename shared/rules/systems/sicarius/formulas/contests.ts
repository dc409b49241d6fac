import { round, sum, sumBy } from 'es-toolkit';
import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { infiniteOdds, probabilityAtOrUnder } from '#shared/rules/dice/infinite.ts';
import { type Figure, figure, type Terms } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { signed } from '../inputs.ts';

export const MAX_GROUP = 50;

/** What is left out is less than a floating-point number can add to the rest. */
const ROLLS = [...infiniteOdds(1e-17)];

/** The probability that a roll against `chance` has a greater margin than the one given. */
const beats = (chance: number, margin: number): number => probabilityAtOrUnder(chance - margin - 1);

/** The probability that at least so many of some independent tries succeed. */
function atLeastOf(needed: number, tries: number[]): number {
  let bySuccesses = [1];
  for (const p of tries) {
    const before = bySuccesses;
    bySuccesses = [...before, 0].map((none, n) => none * (1 - p) + (before[n - 1] ?? 0) * p);
  }
  return sum(bySuccesses.slice(needed));
}

/** With a rival, who rolls once for all, each has to beat the rival's margin. */
export function groupProbability(chances: number[], needed: number, rival?: number): number {
  if (rival === undefined) return atLeastOf(needed, chances.map(probabilityAtOrUnder));
  return sumBy(ROLLS, ([roll, probability]) => {
    const tries = chances.map((chance) => beats(chance, rival - roll));
    return probability * atLeastOf(needed, tries);
  });
}

const percent = (label: string, probability: number, formula: string, terms: Terms): Figure =>
  figure(`${label}, %`, round(100 * probability, 2), formula, terms);

export const opposed = defineRule({
  name: 'sicarius.opposed',
  title: 'Odds of skill against skill',
  section: '4.05',
  input: z.strictObject({ first: signed('The first chance'), second: signed('The second chance') }),
  run({ first, second }) {
    const [wins, loses] = [
      groupProbability([first], 1, second),
      groupProbability([second], 1, first),
    ];
    const terms = { 'First chance': first, 'Second chance': second };
    const formula = 'Ruling: skills contest as stats do, and the greater margin wins';
    return {
      wins: percent('The first wins', wins, formula, terms),
      ties: percent('A tie', Math.max(0, 1 - wins - loses), 'The margins are equal', terms),
      loses: percent('The second wins', loses, formula, terms),
    };
  },
});

export const groupCheck = defineRule({
  name: 'sicarius.groupCheck',
  title: 'Odds of a group check',
  section: '4.03',
  input: z.strictObject({
    chances: z.array(signed('A chance')).min(1).max(MAX_GROUP),
    needed: wholeNumber('The number of successes needed', 1, MAX_GROUP),
    rival: signed('The chance of the rival').optional(),
  }),
  run: ({ chances, needed, rival }) => ({
    succeeds: percent(
      'The group succeeds',
      groupProbability(chances, needed, rival),
      `Ruling: each rolls once, and enough must ${rival === undefined ? 'succeed' : 'beat the margin of the rival’s one roll'}`,
      {
        Rolls: chances.length,
        Needed: needed,
        ...(rival !== undefined && { 'The rival’s chance': rival }),
      },
    ),
  }),
});
