import { z } from 'zod';
import { keysOf, wholeNumber } from '#shared/values.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { realmSteps } from '../formulas/crossing.ts';
import { amount, rank, fromLevel, toLevel } from '../inputs.ts';
import { pulling } from './anark.ts';
import { MAX_STEPS } from './route.ts';
import { breaching, shifting, trailing } from './shifting.ts';

const WAYS = { shift: shifting, breach: breaching, anark: pulling, trail: trailing(true) };

export const journeyOdds = defineRule({
  name: 'sicarius.journey',
  title: 'Odds of a journey between realms',
  section: '8.0915',
  input: z.strictObject({
    way: z.enum(keysOf(WAYS)),
    rank,
    pow: amount('The POW to spend').meta({ title: 'POW' }),
    fromChaos: fromLevel,
    toChaos: toLevel,
    appearanceSteps: wholeNumber('Appearance steps', 0, MAX_STEPS - 100).default(0),
    twisted: z.boolean().default(false),
  }),
  run(given) {
    const { steps } = realmSteps.run(given);
    const route = { ...given, steps: steps.value };
    return { steps, ...WAYS[given.way].forecast(route, { ...given, mastery: 100 }) };
  },
});
