import { clamp } from 'es-toolkit';
import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { type Figure, figure, inPercent, sumOf, type Term } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { factorTerm, measures, type Unit, UNITS } from './factors.ts';
import { solarKa } from './spheres.ts';

export const MOST_STRESS = -25;
export const skillPoints = wholeNumber('Skill points', 0, 999);

const attempt = {
  strength: wholeNumber('Strength', 0, 999),
  skill: skillPoints.default(0),
  stress: wholeNumber('Stress', -100, 100).default(0),
};

export type Odds = Record<'difficulty' | 'base' | 'chance' | 'aura', Figure> & {
  decidedBy: Figure<'the dice' | 'automatic success' | 'automatic failure'>;
};

export function oddsOf(
  factors: Term[],
  { strength, skill, stress }: Record<keyof typeof attempt, number>,
): Odds {
  const difficulty = sumOf('Difficulty', 'The sum of the factors', factors);
  const terms = { Strength: strength, Difficulty: difficulty.value };
  const base = 50 + 5 * (strength - difficulty.value);
  return {
    difficulty,
    base: figure('Base chance', base, '50 + 5 × (strength − difficulty)', terms),
    chance: sumOf('Chance', 'Base chance + skill + stress, in percent', {
      'Base chance': base,
      Skill: skill,
      Stress: stress,
    }),
    decidedBy: figure(
      'Decided by',
      base > 100 ? 'automatic success' : base < 0 ? 'automatic failure' : 'the dice',
      'A base chance over 100 or under 0 needs no roll',
      { 'Base chance': base },
    ),
    aura: figure('Aura cost', Math.ceil(difficulty.value / 4), 'Difficulty / 4, rounded up', {
      Difficulty: difficulty.value,
    }),
  };
}

export const check = defineRule({
  name: 'solar.check',
  title: 'Psychic check from factors',
  section: 'Resistance Table',
  input: z.strictObject({
    factors: z
      .array(wholeNumber('A factor', 0, 999))
      .min(1, 'Give at least one factor.')
      .max(100, 'Give at most 100 factors.'),
    ...attempt,
  }),
  run: (given) =>
    oddsOf(
      given.factors.map((value, index) => ({ label: `Factor ${index + 1}`, value })),
      given,
    ),
});

export const kaRoll = defineRule({
  name: 'solar.kaRoll',
  title: 'Ka roll',
  section: 'Ka roll',
  input: z.strictObject({ solarKa }),
  run: (given) => ({
    kaChance: figure('Ka roll', 2 * given.solarKa, '2 × solar-ka, in percent', {
      'Solar-ka': given.solarKa,
    }),
    kaCritical: figure(
      'Critical ka roll',
      Math.ceil(given.solarKa / 5),
      'A tenth of the ka roll, rounded up',
      { 'Ka roll': 2 * given.solarKa },
    ),
  }),
});

/** A power works when both of its rolls succeed. */
export function chanceToWork({ chance, decidedBy }: Odds, kaChance: Figure): Figure {
  const first = {
    'the dice': clamp(chance.value, 0, 100),
    'automatic success': 100,
    'automatic failure': 0,
  }[decidedBy.value];
  const second = Math.min(100, kaChance.value);
  const both = figure(
    'Chance that it works',
    (first * second) / 100,
    'Both rolls must succeed, so their percentages multiply',
    {
      'Resistance roll': first,
      'Ka roll': second,
    },
  );
  return { ...inPercent(both), combined: true };
}

const MEASURED: Record<Unit, string> = {
  feet: 'Range',
  seconds: 'Duration',
  pounds: 'Weight',
  mph: 'Speed',
};

export const task = defineRule({
  name: 'solar.task',
  title: 'Psychic task from measures',
  section: 'Factor Chart',
  input: z.strictObject({
    solarKa,
    ...attempt,
    ...measures,
    targets: wholeNumber('Targets', 0, 999).default(0),
    otherFactors: wholeNumber('Other factors', 0, 999).default(0),
  }),
  run(given) {
    const odds = oddsOf(
      [
        ...UNITS.flatMap((unit) =>
          given[unit] ? factorTerm(MEASURED[unit], unit, given[unit]) : [],
        ),
        { label: 'Targets', value: given.targets },
        { label: 'Other factors', value: given.otherFactors },
      ],
      given,
    );
    const ka = kaRoll.run(given);
    return { ...odds, ...ka, works: chanceToWork(odds, ka.kaChance) };
  },
});
