import { mapValues, omitBy, sum } from 'es-toolkit';
import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { age } from '#shared/rules/calendar/calendar.ts';
import { Charts } from '#shared/rules/chart.ts';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { HUMAN } from '../charts/characters.ts';
import { amount, percentile, signed, skillLevel, stat } from '../inputs.ts';
import { secondaryStats, speciesOf } from './secondaryStats.ts';
import { applyFormula, PRIMARY_SKILLS, STAT_NAMES } from '../charts/stats.ts';

const sheet = defineRule({
  name: 'sicarius.sheet',
  title: 'Secondary stats and primary skills of a human',
  section: '6.00',
  input: z.strictObject({
    ...mapValues(STAT_NAMES, (_, key) => stat(key)),
    TL: stat('TL').optional(),
    powRoll: percentile('The POW roll').meta({ title: 'POW roll' }),
  }),
  run({ powRoll, ...stats }, charts = new Charts()) {
    const figures = {
      ...secondaryStats({ stats, powRoll, species: speciesOf(HUMAN, charts) }),
      ...mapValues(PRIMARY_SKILLS, (formula) => applyFormula(formula, stats)),
    };
    return omitBy(figures, (result) => !result) as Record<string, Figure>;
  },
});

export function potentialFrom(start: number, speciesMax: number): number {
  return start + Math.max(0, Math.floor((speciesMax - start) / 2));
}

export const potential = defineRule({
  name: 'sicarius.potential',
  title: 'Potential of a stat',
  section: '5.11',
  input: z.strictObject({ stat: stat('The stat'), speciesMax: stat('The species maximum') }),
  run: (given) => ({
    potential: figure(
      'Potential',
      potentialFrom(given.stat, given.speciesMax),
      "Starting stat + half the way to the species' highest",
      { 'Starting stat': given.stat, "Species' highest": given.speciesMax },
    ),
  }),
});

export const bonusFrom = (skillLevels: number): number => Math.floor(skillLevels / 25);

const primaryBonus = defineRule({
  name: 'sicarius.primaryBonus',
  title: 'Bonus to a primary skill',
  section: '7.00',
  input: z.strictObject({ skillLevels: amount('The skill levels') }),
  run: ({ skillLevels }) => ({
    bonus: figure('Bonus', bonusFrom(skillLevels), '1 for each full 25 SL', {
      'Skill levels': skillLevels,
    }),
  }),
});

/** How much of a value lies between two bounds. */
const within = (value: number, from: number, to: number): number =>
  Math.max(0, Math.min(value, to) - from);

export function levelCost(level: number): number {
  return within(level, 0, 50) + 2 * within(level, 50, 80) + 3 * within(level, 80, Infinity);
}

const skillCost = defineRule({
  name: 'sicarius.skillCost',
  title: 'Points for a skill level',
  section: '8.00',
  input: z.strictObject({ level: skillLevel, multiplier: wholeNumber('The multiplier', 1, 9) }),
  run: ({ level, multiplier }) => ({
    points: figure(
      'Points',
      levelCost(level) * multiplier,
      "(1 a level to 50, 2 to 80, then 3) × the background's multiplier",
      { SL: level, Multiplier: multiplier },
    ),
  }),
});

export const startingPoints = defineRule({
  name: 'sicarius.startingPoints',
  title: 'Starting points by age',
  section: '8.00',
  input: z.strictObject({ age }),
  run: (given) => ({
    points: sumOf('Starting points', `800 at age 25, adjusted to age ${given.age}`, {
      'At age 25': 800,
      '−30 a year under 25': -30 * within(25, given.age, 25),
      '40 a year to 40': 40 * within(given.age, 25, 40),
      '30 a year to 65': 30 * within(given.age, 40, 65),
      '15 a year to 80': 15 * within(given.age, 65, 80),
    }),
  }),
});

export function vitalState(normal: number, current: number): 'conscious' | 'unconscious' | 'dead' {
  if (current > 0) return 'conscious';
  return 2 * current <= -normal ? 'dead' : 'unconscious';
}

const vitality = defineRule({
  name: 'sicarius.vitality',
  title: 'Conscious, unconscious or dead',
  section: '6.02',
  input: z.strictObject({
    normal: amount('The normal value'),
    current: signed('The current value'),
  }),
  run({ normal, current }) {
    return {
      state: figure(
        'State',
        vitalState(normal, current),
        'Unconscious at 0 or less; dead at minus half of normal or less',
        { Normal: normal, Current: current },
      ),
    };
  },
});

export function powFromSleep(SP: number, EN: number, hours: number): number {
  return (SP + EN) * Math.min(2, Math.floor(hours / 6));
}

const sleep = defineRule({
  name: 'sicarius.sleep',
  title: 'POW from a day of sleep',
  section: '6.03',
  input: z.strictObject({
    SP: stat('SP'),
    EN: stat('EN'),
    hours: z.array(z.number().min(0).max(24)).max(24),
  }),
  run({ SP, EN, hours }) {
    const counted = sum(hours.filter((stretch) => stretch >= 3));
    return {
      pow: figure(
        'POW regained',
        powFromSleep(SP, EN, counted),
        '(SP + EN) for each full 6 hours, at most twice; a stretch under 3 hours does not count',
        { SP, EN, 'Hours that count': counted },
      ),
    };
  },
});

export const beingRules = [
  sheet,
  potential,
  primaryBonus,
  skillCost,
  startingPoints,
  vitality,
  sleep,
];
