import { z } from 'zod';
import { keysOf, wholeNumber } from '#shared/values.ts';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';

export const resistance = wholeNumber('MR', 0, 999);
export const level = wholeNumber('ML', 1, 9999);
export const trigger = z.enum(['now', 'hold', 'when']);

const CAST_AS = [
  [3, 'Word of Guard'],
  [7, 'Cantrip'],
  [13, 'Hex'],
] as const;

export const combination = defineRule({
  name: 'chivalry.combination',
  title: 'Combination formula',
  section: 'Casting Spell Formulas',
  input: z
    .strictObject({
      spells: wholeNumber('Spells', 1, 999),
      methods: wholeNumber('Methods', 1, 999).default(1),
      trigger: trigger.default('now'),
    })
    .refine(
      ({ spells, methods }) => methods <= spells,
      'There cannot be more Methods than spells.',
    ),
  run: ({ spells, methods, trigger: closing }) => ({
    modifier: sumOf('Modifier', '−3 a spell, at most −21, and −7 for each Method after the first', {
      Spells: -Math.min(21, 3 * spells),
      'Further Methods': -7 * (methods - 1),
    }),
    castAs: figure(
      'Cast as',
      CAST_AS.find(([most]) => closing === 'when' || spells <= most)?.[1] ?? 'Sorcery',
      closing === 'when' ? 'As any conditional trigger' : 'By the number of spells',
      { Spells: spells },
    ),
  }),
});

export const storedSpell = defineRule({
  name: 'chivalry.storedSpell',
  title: 'Stored spell',
  section: 'Storing Spells',
  input: z.strictObject({
    MR: wholeNumber('MR', 0, 1_000_000),
    ML: level,
    day: wholeNumber('The day', 0, 1_000_000_000).default(1),
  }),
  run: ({ MR, ML, day }) => ({
    pounds: figure('Pounds needed', Math.ceil((10 * MR) / ML) / 10, 'MR / ML, rounded up to 0.1', {
      MR,
      ML,
    }),
    lastsDays: figure('Days it lasts', ML, 'A day for each ML', { ML }),
    modifier: figure(
      'Fading',
      day > Math.floor(ML / 2) ? -5 * day : 0,
      'After half its days, rounded down: −5 for every day since the casting',
      { Day: day, 'Days before it fades': Math.floor(ML / 2) },
    ),
    faded: figure('Gone', day > ML, 'Its last day is over', { Day: day, ML }),
  }),
});

export const RESISTANCE = { willing: 10, unresisted: 0, resisted: -10, criticallyResisted: -20 };

export const channelling = defineRule({
  name: 'chivalry.channelling',
  title: 'Channelling',
  section: 'Channelling',
  input: z.strictObject({ donor: z.enum(keysOf(RESISTANCE)) }),
  run: ({ donor }): { modifier: Figure } => ({
    modifier: sumOf('Modifier', '+10 from a willing donor; −10 if resisted, −20 critically', {
      Donor: RESISTANCE[donor],
    }),
  }),
});
