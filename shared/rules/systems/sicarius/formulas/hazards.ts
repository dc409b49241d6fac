// Falling, stalking and nodding off.
import { clamp } from 'es-toolkit';
import { z } from 'zod';
import { chanceOf } from '#shared/rules/dice/infinite.ts';
import { figure } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { wholeNumber } from '#shared/values.ts';
import { amount, signed } from '../inputs.ts';

export const fallDamage = defineRule({
  name: 'sicarius.fall',
  title: 'Rolling with a fall',
  section: '8.07',
  input: z.strictObject({ damage: amount('The damage'), margin: signed('The margin') }),
  run({ damage, margin }) {
    const cut = clamp(margin, 0, 100);
    return {
      damage: figure(
        'Damage',
        Math.floor((damage * (100 - cut)) / 100),
        '1% less for each point of the margin of Roll',
        { 'Damage of the fall': damage, 'Percent off': cut },
      ),
    };
  },
});

/** Moving some percent of MR in a turn takes as much off a skill. */
export const movingPenalty = (feet: number, MR: number): number => Math.floor((100 * feet) / MR);

export const stalking = defineRule({
  name: 'sicarius.stalk',
  title: 'Stalking at speed',
  section: '8.06',
  input: z.strictObject({
    feet: amount('The feet').meta({ title: 'Feet a turn' }),
    MR: wholeNumber('MR', 1, 1_000_000),
  }),
  run: ({ feet, MR }) => ({
    modifier: figure('DF for moving', -movingPenalty(feet, MR), '−1 for each 1% of MR', {
      'Feet a turn': feet,
      MR,
    }),
  }),
});

export const dozing = defineRule({
  name: 'sicarius.dozing',
  title: 'Falling asleep at rest',
  section: '6.052',
  input: z.strictObject({ fatigue: amount('The fatigue'), FAT: wholeNumber('FAT', 1, 9999) }),
  run: ({ fatigue, FAT }) => ({
    chance: chanceOf(
      'Falling asleep',
      'Fatigue in percent of FAT − 100, on the Infinite Die (a ruling)',
      {
        [`${fatigue} in percent of FAT ${FAT}`]: Math.floor((100 * fatigue) / FAT),
        Always: -100,
      },
    ),
  }),
});

export const hazardRules = [fallDamage, stalking, dozing];
