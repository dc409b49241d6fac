// The numbers of those effects of Magna Artium whose outcome is left to the story.
import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { chanceOf } from '#shared/rules/dice/infinite.ts';
import { atLeast, figure, sumOf } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { amount, link, skillLevel, stat } from '../inputs.ts';
import { linkTerm } from './occult.ts';

const findSpirit = defineRule({
  name: 'sicarius.findSpirit',
  title: 'Finding a spirit',
  section: '8.09132',
  input: z.strictObject({
    level: skillLevel.meta({ title: 'Level in Anima' }),
    link,
    SP: stat('SP'),
  }),
  run: (given) => ({
    chance: chanceOf('Chance', 'The level in Anima − (100 − Link)', {
      Anima: given.level,
      ...linkTerm(given.link),
    }),
    turns: atLeast(
      1,
      sumOf('CT of trance', '200 − SP, at least 1 (a ruling: the stat’s name is misprinted)', {
        Base: 200,
        SP: -given.SP,
      }),
    ),
  }),
});

const mindDamage = defineRule({
  name: 'sicarius.mindDamage',
  title: 'Wiping or possessing a mind',
  section: '8.09134',
  input: z.strictObject({ IN: stat('IN'), RE: stat('RE') }),
  run: ({ IN, RE }) => ({
    wipe: sumOf('Damage that wipes it', 'More than IN + RE', { IN, RE, More: 1 }),
    possess: figure('Damage that possesses it', 2 * (IN + RE), '2 × (IN + RE)', { IN, RE }),
  }),
});

const immortality = defineRule({
  name: 'sicarius.immortality',
  title: 'Healing of an immortal body',
  section: '8.09135',
  input: z.strictObject({
    LIF: wholeNumber('Normal LIF', 1, 100_000),
    damage: amount('The damage'),
  }),
  run: ({ LIF, damage }) => ({
    turns: figure('CT to heal', Math.ceil((10 * damage) / LIF), 'A tenth of LIF returns each CT', {
      Damage: damage,
      LIF,
    }),
    burns: figure('Burns that end it', 3 * LIF, '3 × LIF', { LIF }),
  }),
});

const bane = defineRule({
  name: 'sicarius.bane',
  title: 'A weapon made to slay one’s kind',
  section: '8.09136',
  input: z.strictObject({ RE: stat('RE') }),
  run: ({ RE }) => ({
    wield: chanceOf('To wield it', 'A roll of RE, the first time', { RE }),
    face: chanceOf('To face it', 'RE − 30, or flee for 1d10 CT; one success lasts', {
      RE,
      Dread: -30,
    }),
  }),
});

const resizing = defineRule({
  name: 'sicarius.resizing',
  title: 'Altering size or weight',
  section: '8.09137',
  input: z.strictObject({ multiplier: wholeNumber('The effect multiplier', 1, 11) }),
  run: ({ multiplier: EM }) => ({
    larger: figure('Enlarged, in %', 100 * EM, '100 × EM', { EM }),
    smaller: figure(
      'Shrunk, in %',
      EM < 10 ? 100 - 10 * EM : 1 / 10 ** (EM - 10),
      '10 less for each EM; 1 at EM 10, and 0.1 at EM 11',
      { EM },
    ),
  }),
});

export const componentRules = [findSpirit, mindDamage, immortality, bane, resizing];
