// Rules of the occult skills and of growth that the deeds share with the calculators.
import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { chanceOf } from '#shared/rules/dice/infinite.ts';
import { atLeast, type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { successMargin } from './checks.ts';
import { amount, rank, roll, signed, stat } from '../inputs.ts';

export const focusBonus = defineRule({
  name: 'sicarius.focus',
  title: 'Bonus from Meditate or Intuition',
  section: '8.0901',
  input: z.strictObject({
    margin: amount('The margin'),
    cloak: amount('The margin of a Cloak Aura').default(0),
  }),
  run({ margin, cloak }) {
    const terms = { 'Half the margin': Math.floor(margin / 2), 'Cloak Aura': -cloak };
    const bonus = sumOf('Bonus', 'Half the margin, less an opponent’s cloak, at least 0', terms);
    return { bonus: atLeast(0, bonus) };
  },
});

export const feelReach = defineRule({
  name: 'sicarius.feel',
  title: 'Reach of Feel',
  section: '8.0907',
  input: z.strictObject({
    SP: wholeNumber('SP', 1, 9999),
    feet: amount('The distance'),
    days: amount('The days'),
  }),
  run: ({ SP, feet, days }) => ({
    pow: sumOf('POW for the reach', '10 for each SP feet past 3 × SP, and for each SP days', {
      Distance: 10 * Math.max(0, Math.ceil(feet / SP) - 3),
      Time: 10 * Math.ceil(days / SP),
    }),
  }),
});

export const runeSense = defineRule({
  name: 'sicarius.runeSense',
  title: 'How far a rune master senses workings',
  section: '8.0916',
  input: z.strictObject({ SP: stat('SP'), rank: rank.meta({ title: 'Highest rank in a rune' }) }),
  run: (given) => ({
    yards: sumOf('Yards', 'SP + the highest SR in a rune', { SP: given.SP, SR: given.rank }),
  }),
});

const MUTATE_SPEEDS = ['normal', 'fast', 'instant'] as const;

export const mutation = defineRule({
  name: 'sicarius.mutation',
  title: 'Cost of a change of form',
  section: '8.0902',
  input: z.strictObject({
    percent: wholeNumber('Percent changed', 1, 100),
    speed: z.enum(MUTATE_SPEEDS),
    LIF: amount('Normal LIF'),
  }),
  run({ percent, speed, LIF }) {
    const times = 1 + MUTATE_SPEEDS.indexOf(speed);
    const share = (label: string, when: string, over: number, formula: string): Figure =>
      figure(label, speed === when ? Math.floor((LIF * percent) / over) : 0, formula, {
        LIF,
        Percent: percent,
      });
    return {
      pow: figure('POW', percent * times, 'Percent × 1, 2 or 3 by speed', {
        Percent: percent,
        Speed: times,
      }),
      heals: share('Heals up to', 'normal', 100, 'That percent of LIF, at normal speed'),
      wounds: share('Wounds', 'instant', 200, 'Half that percent of LIF, when instant'),
    };
  },
});

export const burn = defineRule({
  name: 'sicarius.burn',
  title: 'Burn from channelled POW',
  section: '8.0911',
  input: z.strictObject({ received: amount('The POW received'), POW: amount('Normal POW') }),
  run: ({ received, POW }) => ({
    chance: chanceOf('Burn', '1 for each point over 5 × normal POW', {
      Received: received,
      '5 × normal POW': -5 * POW,
    }),
  }),
});

export const resistance = defineRule({
  name: 'sicarius.resistance',
  title: 'Resisting a spell',
  section: '8.0913',
  input: z.strictObject({ SP: stat('SP'), modifier: signed('The modifier').default(0), roll }),
  run({ SP, modifier, roll: rolled }) {
    const chance = chanceOf('Resistance', 'Half of SP', {
      [`Half of SP ${SP}`]: Math.floor(SP / 2),
      Modifiers: modifier,
    });
    const cut = Math.min(100, successMargin(chance.value, rolled));
    return {
      chance,
      cut: figure('Percent off the effect', cut, 'The margin', {
        Chance: chance.value,
        Roll: rolled,
      }),
    };
  },
});

/** 1 for a gain, −1 for a strain. */
export function statChange(value: number, speciesMax: number, rolled: number): number {
  const adjusted = rolled + speciesMax - 100;
  return adjusted > value ? 1 : adjusted <= value - 100 ? -1 : 0;
}

const statTraining = defineRule({
  name: 'sicarius.statTraining',
  title: 'Five days of training a stat',
  section: '5.12',
  input: z.strictObject({
    stat: stat('The stat'),
    speciesMax: stat('The species maximum').default(100),
    roll,
  }),
  run: (given) => ({
    change: figure(
      'Change',
      statChange(given.stat, given.speciesMax, given.roll),
      'After a roll of RE: +1 above the stat, −1 at 100 or more below it',
      {
        Stat: given.stat,
        Roll: given.roll,
        'Species maximum over 100': given.speciesMax - 100,
      },
    ),
  }),
});

export const occultEffectRules = [
  focusBonus,
  feelReach,
  runeSense,
  mutation,
  burn,
  resistance,
  statTraining,
];
