import { sum } from 'es-toolkit';
import { z } from 'zod';
import { chanceOf, withOdds } from '#shared/rules/dice/infinite.ts';
import { atLeast, figure, sumOf } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { amount, difficulty, rank, level, levelIfAny, fromLevel, toLevel } from '../inputs.ts';
import { chaosTerm } from './occult.ts';

export const appearanceSteps = amount('Appearance steps');
const route = { fromChaos: fromLevel, toChaos: toLevel, appearanceSteps };

export const realmSteps = defineRule({
  name: 'sicarius.steps',
  title: 'Steps between two realms',
  section: '8.0915',
  input: z.strictObject(route),
  run(given) {
    const steps = sumOf('Steps', 'The gap in C/O + appearance steps, at least 1', {
      'Gap in C/O': Math.abs(given.fromChaos - given.toChaos),
      'Appearance steps': given.appearanceSteps,
    });
    return { steps: atLeast(1, steps) };
  },
});

export const summon = defineRule({
  name: 'sicarius.summon',
  title: 'Summoning beings or things',
  section: '8.0914',
  input: z.strictObject({
    ...route,
    beingMAS: z.array(amount('MAS')).max(10_000).default([]),
    thingMAS: z.array(amount('MAS')).max(10_000).default([]),
  }),
  run(given) {
    const { steps } = realmSteps.run(given);
    const terms = { Steps: steps.value };
    const [beings, things] = [sum(given.beingMAS), sum(given.thingMAS)];
    return {
      steps,
      difficulty: figure('DF', -steps.value, '−steps', terms),
      turns: figure('CT to open the door', steps.value, '1 a step', terms),
      openPow: figure('POW to open the door', 2 * steps.value, '2 a step', terms),
      crossPow: figure(
        'POW to bring them across',
        Math.floor(beings / 10) + things,
        "10% of the beings' MAS + all of the things'",
        { 'MAS of beings': beings, 'MAS of things': things },
      ),
    };
  },
});

export const summonEvent = defineRule({
  name: 'sicarius.summonEvent',
  title: 'Summoning an event',
  section: '8.0914',
  input: z.strictObject({
    rank,
    difficulty: difficulty.max(100, 'The difficulty of an event is at most +100.'),
    areaMultiplier: amount('The area multiplier'),
    chaos: level,
  }),
  run(given) {
    const effort = 100 - given.difficulty;
    const DF = { DF: given.difficulty };
    return {
      chance: chanceOf('Chance', 'SR + DF + C/O', {
        SR: given.rank,
        ...DF,
        ...chaosTerm(given.chaos),
      }),
      turns: figure('CT of concentration', 1 + effort, '1 + (100 − DF)', DF),
      pow: figure('POW', effort * given.areaMultiplier, '(100 − DF) × area multiplier', {
        ...DF,
        'Area multiplier': given.areaMultiplier,
      }),
    };
  },
});

export const shift = defineRule({
  name: 'sicarius.shift',
  title: 'Shift or Breach',
  section: '8.0915',
  input: z.strictObject({ rank, chaos: levelIfAny, breach: z.boolean().default(false) }),
  run: (given) => ({
    chance: chanceOf('Chance', 'SR − C/O of the realm being left', {
      SR: given.rank,
      ...chaosTerm(given.chaos, -1),
      ...(given.breach && { Breach: -10 }),
    }),
  }),
});

export const anarkJourney = defineRule({
  name: 'sicarius.anarkJourney',
  title: 'Journey by Anark',
  section: '8.0917',
  input: z.strictObject({ steps: amount('Steps') }),
  run({ steps }) {
    const terms = { Steps: steps };
    return {
      difficulty: figure('DF', -steps, '−steps', terms),
      prepareTurns: figure('CT to prepare', steps, '1 a step', terms),
      pow: figure('POW', steps, '1 a step', terms),
      travelTurns: figure('CT on the way', 3 * steps, '3 a step', terms),
      encounterChance: withOdds(
        figure('Chance of an encounter', Math.floor(steps / 2), 'Steps / 2', terms),
      ),
    };
  },
});

export const crossingRules = [realmSteps, summon, summonEvent, shift, anarkJourney];
