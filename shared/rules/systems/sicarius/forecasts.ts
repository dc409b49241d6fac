// The calculators for what takes days or generations.
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { wholeNumber } from '#shared/values.ts';
import { figure } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { amount, spellPow, birthLevel } from './inputs.ts';
import { investingDays } from './item/makers.ts';
import { learningFigures } from './spell/learning.ts';
import { BLOOD_RUNES, NEEDS, QUALIFIES } from './play/bloodline.ts';
import { WOUNDS } from './play/body.ts';

const chance = wholeNumber('The chance', -1000, 1000);

const learning = defineRule({
  name: 'sicarius.learning',
  title: 'Time and POW to learn a spell',
  section: '8.0913',
  input: z.strictObject({ chance, relativeLevel: wholeNumber('The relative level', 0, 10_000) }),
  run: (given) => learningFigures(given.chance, given.relativeLevel),
});

const investing = defineRule({
  name: 'sicarius.investing',
  title: 'Days to make a Web',
  section: '8.0912',
  input: z.strictObject({
    pow: spellPow.meta({ title: 'POW' }),
    powPerDay: amount('The POW a day').meta({ title: 'POW per day' }),
    castingChance: chance,
  }),
  run({ pow, powPerDay, castingChance }) {
    const days = investingDays(pow, powPerDay, castingChance);
    if (!days)
      throw new Refusal('It would never be done: the bleed or the failures outrun the work.');
    return { days };
  },
});

const healing = defineRule({
  name: 'sicarius.healing',
  title: 'Days to heal',
  section: '6.02',
  input: z.strictObject({
    EN: wholeNumber('EN', 1, 9999),
    damage: amount('The damage'),
    wound: z.enum(['flesh', 'burn', 'bone']),
  }),
  run: ({ EN, damage, wound }) => ({
    days: figure(
      'Days',
      Math.ceil((100 * damage) / (EN * WOUNDS[wound])),
      'Damage / a percentage of EN',
      { Damage: damage, EN, Percentage: WOUNDS[wound] },
    ),
  }),
});

const blood = defineRule({
  name: 'sicarius.bloodline',
  title: 'The blood that an ancestor gives',
  section: '8.0916',
  input: z.strictObject({
    generationsBack: wholeNumber('Generations back', 0, 3),
    birthChaos: birthLevel,
  }),
  run: ({ generationsBack, birthChaos }) =>
    Object.fromEntries(
      BLOOD_RUNES.map((rune) => [
        rune,
        figure(rune, QUALIFIES[rune](birthChaos, generationsBack), `It takes ${NEEDS[rune]}`, {
          Generations: generationsBack,
          'C/O at birth': birthChaos,
        }),
      ]),
    ),
});

export const forecastRules = [learning, investing, healing, blood];
