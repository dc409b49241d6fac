import { sum } from 'es-toolkit';
import { z } from 'zod';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { amount, listOf, oneOf, quality, signed, whole } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';
import { rungName, rungOf, rungsShortOf } from '../ladder.ts';

const rule = rulesIn('Additional Materials');

export const SUPPLIES = {
  'Barely enough': -120,
  'Under half': -40,
  Half: -20,
  Short: -10,
  Normal: 0,
  'Half as much again': 10,
  Double: 20,
  'Five times': 40,
  'Ten times': 60,
};

const FABRICS = {
  Wool: 1,
  Linen: 1,
  Cashmere: 50,
  Mohair: 50,
  Silk: 100,
  Satin: 100,
  Velvet: 100,
  Qiviut: 200,
  Angora: 300,
  'Wool damask': 200,
  'Linen damask': 250,
  'Silk damask': 300,
  Samite: 500,
};

/** Rungs over the DC, or under it as a negative number. */
export const rungsBeyond = (dc: number, total: number): number =>
  total >= dc ? rungOf(total) - rungOf(dc) : -rungsShortOf(dc, total);

export function materialBonus(modifier: number, prepared: number): Figure {
  const terms = { Material: modifier, Preparation: 5 * Math.max(0, prepared) };
  return figure(
    'Forging modifier',
    Math.min(50, terms.Material + terms.Preparation),
    'The material’s modifier + 5 for each rung over the preparation DC, at most +50',
    terms,
  );
}

/** Undefined for work that is ruined. */
export function qualityOf(rungs: number, top: number): number | undefined {
  if (rungs < -1) return undefined;
  return Math.min(top, 5 * Math.floor(rungs / 2));
}

const check = { dc: amount('DC'), skill: signed('Forging'), roll: signed('Roll') };

export const forgingRules = [
  rule({
    name: 'anima.forge.prepare',
    title: 'Forging: prepare the material',
    input: z.strictObject({
      ...check,
      supplyModifier: whole('Supply modifier', -120, 60).default(0),
      materialModifier: signed('Material modifier').default(0),
    }),
    run({ dc, skill, roll, supplyModifier, materialModifier }) {
      const total = sumOf('Total', 'Skill + supply + roll', {
        Skill: skill,
        Supply: supplyModifier,
        Roll: roll,
      });
      const short = rungsShortOf(dc, total.value);
      return {
        total,
        rungsShort: figure('Rungs short', short, 'Each lowers the finished work a rung', {
          DC: dc,
          Total: total.value,
        }),
        bonus: materialBonus(materialModifier, rungsBeyond(dc, total.value)),
      };
    },
  }),
  rule({
    name: 'anima.forge.craft',
    title: 'Forging: make the piece',
    input: z.strictObject({
      ...check,
      modifiers: listOf('Modifiers', signed('A modifier')).optional(),
      rungsShort: whole('Rungs short in preparing', 0, 10).default(0),
      topQuality: quality('Top quality of the material').default(25),
    }),
    run({ dc, skill, roll, modifiers = [], rungsShort, topQuality }) {
      const total = sumOf('Total', 'Skill + modifiers + roll', {
        Skill: skill,
        Modifiers: sum(modifiers),
        Roll: roll,
      });
      const rungs = rungsBeyond(dc, total.value) - rungsShort;
      return {
        total,
        rung: figure(
          'Result',
          rungName(rungOf(total.value) - rungsShort),
          'The rung reached, less those short in preparing',
          { 'Rung reached': rungOf(total.value), 'Rungs short': rungsShort },
        ),
        quality: figure(
          'Quality',
          qualityOf(rungs, topQuality) ?? 'Ruined',
          '−5 a rung under the DC, and ruined below that; +5 for every two rungs over it',
          [{ label: 'Rungs over the DC', value: rungs, house: true }],
        ),
      };
    },
  }),
  rule({
    name: 'anima.forge.oreNeeded',
    title: 'Forging: ore needed',
    input: z.strictObject({ finishedLbs: amount('Finished pounds') }),
    run: ({ finishedLbs: Pounds }) => ({
      minLbs: figure('Pounds of rich ore', 2 * Pounds, '2 for each finished pound', { Pounds }),
      maxLbs: figure('Pounds of poor ore', 10 * Pounds, '10 for each finished pound', { Pounds }),
    }),
  }),
  rule({
    name: 'anima.forge.fabricPrice',
    title: 'Forging: price of a fabric',
    input: z.strictObject({
      fabric: oneOf('Fabric', keysOf(FABRICS)),
      basePrice: amount('Base price'),
    }),
    run: ({ fabric, basePrice }) => ({
      price: figure('Price', basePrice * FABRICS[fabric], 'Base price × the fabric’s multiple', {
        'Base price': basePrice,
        [fabric]: FABRICS[fabric],
      }),
    }),
  }),
];
