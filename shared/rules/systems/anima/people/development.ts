// The short rulings on building a character or a class.
import { z } from 'zod';
import { atLeast, figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { keysOf } from '#shared/values.ts';
import { amount, level, listOf, oneOf, whole } from '../inputs.ts';

const rule = rulesIn('Miscellaneous rulings');

/** In Creation Points, for each step away from the plainest class. */
const CLASS_FEATURES = {
  '+5 Life Points a level': 0.5,
  '+5 Initiative a level': 2,
  '+5 Martial Knowledge a level': 2,
  'Psychic Points a level sooner': 1,
  'Attack, Block or Dodge 1 DP cheaper': 2,
  '+5 Attack, Block or Dodge a level': 3,
  'Wear Armor 1 DP cheaper': 1,
  '+5 Wear Armor a level': 1,
  'Ki 1 DP cheaper': 1,
  'Ki Accumulation 5 DP cheaper': 0.5,
  'Zeon 1 DP cheaper': 1,
  '+25 Zeon a level': 1,
  'Magic Accumulation 10 DP cheaper': 1,
  'Magic Projection 1 DP cheaper': 2,
  'One summoning ability 1 DP cheaper': 1,
  'All summoning abilities 1 DP cheaper': 2,
  '+5 to one summoning ability a level': 0.5,
  '+5 to all summoning abilities a level': 2,
  '+10 to all summoning abilities a level': 3,
  'Psychic Points 5 DP cheaper': 1,
  'Psychic Projection 1 DP cheaper': 2,
  'One skill 1 DP cheaper': 1,
  'A field of skills 1 DP cheaper': 2,
  '+5 to one skill a level': 0.5,
  '+5 to a field of skills a level': 2,
  '+10 to a field of skills a level': 3,
};

const SUSTAINING = { None: 0, Maintained: 40, 'Minor sustain': 60, 'Greater sustain': 120 };

/** They describe a characteristic, and the book gives them no effect. */
export const SPECIALISATIONS = [
  'Gymnast',
  'Sprinter',
  'Tank',
  'Overloading strength',
  'Extreme density muscle',
  'Efficient use',
  'Eagle-eyed',
  'Book Smart',
  'Stoic',
  'Born Leader',
];

export const SPECIALTY_BONUS = 20;

export const specialties = rulesIn('Skills')({
  name: 'anima.skill.specialties',
  title: 'Skills: specialties',
  input: z.strictObject({ score: amount('Points from DP, class and advantages') }),
  run: ({ score }) => ({
    count: figure('Specialties', Math.floor(score / 40), 'One for each 40, and each gives +20', {
      Points: score,
    }),
  }),
});

export const developmentRules = [
  specialties,
  rulesIn('Class Calculations')({
    name: 'anima.class.cost',
    title: 'Classes: worth in Creation Points',
    input: z.strictObject({
      features: listOf(
        'Features',
        z.strictObject({
          feature: oneOf('Feature', keysOf(CLASS_FEATURES)),
          steps: whole('Steps', 1, 99).default(1),
        }),
      ),
    }),
    run: ({ features }) => ({
      cp: sumOf(
        'Creation Points',
        'The price of each step; “1/2” is read as a half (our ruling)',
        features.map(({ feature, steps }) => ({
          label: feature,
          value: steps * CLASS_FEATURES[feature],
        })),
      ),
    }),
  }),
  rule({
    name: 'anima.dp.versatile',
    title: 'Development Points: saved in an earlier class',
    input: z.strictObject({ level, saved: amount('DP saved') }),
    run: ({ saved, ...given }) => ({
      dp: figure(
        'DP at the new prices',
        Math.min(saved, 5 * given.level),
        'With Versatile, 5 for each level in the earlier class',
        { Level: given.level, Saved: saved },
      ),
    }),
  }),
  rule({
    name: 'anima.dp.refund',
    title: 'Development Points: back from Martial Knowledge or Magic Level',
    input: z.strictObject({ converted: amount('DP converted before'), unspent: amount('Unspent') }),
    run: ({ converted, unspent }) => ({
      dp: figure('DP', Math.min(converted, unspent), 'No more than was converted', {
        Converted: converted,
        Unspent: unspent,
      }),
    }),
  }),
  rule({
    name: 'anima.ki.fourthLevel',
    title: 'Ki: a technique of level 4',
    input: z.strictObject({
      mk: amount('Martial Knowledge of its effects'),
      sustained: oneOf('Kept up', keysOf(SUSTAINING)).default('None'),
    }),
    run({ mk, sustained }) {
      const cost = sumOf('Martial Knowledge', 'Effects + keeping it up, at least 90', {
        Effects: mk,
        [sustained]: SUSTAINING[sustained],
      });
      return {
        mk: atLeast(90, cost),
        allowed: figure('Allowed', cost.value <= 400, 'Up to 400', { Cost: cost.value }),
      };
    },
  }),
  rule({
    name: 'anima.magic.opposedPaths',
    title: 'Magic: two opposed paths',
    input: z.strictObject({ first: amount('Path learned first'), second: amount('Opposed path') }),
    run: ({ first, second }) => ({
      magicLevel: sumOf('Magic Level', 'Only the later path costs double', {
        First: first,
        Opposed: 2 * second,
      }),
    }),
  }),
];
