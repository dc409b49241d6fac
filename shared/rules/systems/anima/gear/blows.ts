// The arithmetic of one attack, for the calculators, the sheet and the tracker.
import { z } from 'zod';
import { Charts } from '#shared/rules/chart.ts';
import { atLeast, figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { keysOf } from '#shared/values.ts';
import { carryingChart } from '../charts/arms.ts';
import { amount, characteristic, flag, oneOf, signed, whole } from '../inputs.ts';

const rule = rulesIn('Combat');

/** Metres for each point of Perception. */
const RANGES = { Short: 2, Medium: 5, Long: 10, Extreme: 20 };
export const COVER = { 'Less than half': 0, Half: -40, 'Three quarters': -60, 'Nine tenths': -100 };
export const MOVEMENT = { Still: 0, Moving: -10, 'Over a quarter of full speed': -50 };
export const range = oneOf('Range', keysOf(RANGES));
export const carrying = oneOf('Carrying', ['Carrying someone', 'Being carried']);
export const armourType = whole('Armour Type', 0, 99).default(0);
export const barrier = amount('Damage Barrier').default(0);

export const rangedPenalty = rule({
  name: 'anima.combat.range',
  title: 'Combat: range and cover',
  input: z.strictObject({
    perception: characteristic('Perception'),
    range,
    metres: amount('Metres'),
    cover: oneOf('Cover', keysOf(COVER)).default('Less than half'),
    movement: oneOf('The shooter is', keysOf(MOVEMENT)).default('Still'),
  }),
  run({ perception, metres, cover, movement, ...given }) {
    const increment = perception * RANGES[given.range];
    const beyond = Math.max(0, Math.ceil(metres / increment) - 1);
    return {
      increment: figure('Range increment in metres', increment, 'Perception × range', {
        Perception: perception,
        [given.range]: RANGES[given.range],
      }),
      penalty: sumOf(
        'Shooting',
        '−50 for each increment after the first, to −200; cover; movement',
        {
          Distance: -50 * Math.min(4, beyond),
          Cover: COVER[cover],
          Movement: MOVEMENT[movement],
        },
      ),
    };
  },
});

export const blowDamage = rule({
  name: 'anima.combat.damage',
  title: 'Combat: damage of a hit',
  input: z.strictObject({
    margin: amount('Attack over defence'),
    damage: amount('Final damage'),
    armour: armourType,
    barrier,
    percent: whole('Damage %, from your core book', 0, 9999).optional(),
  }),
  run({ margin, damage, armour, ...given }) {
    const absorbed = 20 + 10 * armour;
    const percent = given.percent ?? Math.max(0, 10 * Math.floor((margin - absorbed) / 10));
    return {
      percent: figure(
        'Damage %',
        percent,
        'Margin − absorption, rounded down to tens, unless typed',
        [
          { label: 'Margin', value: margin },
          { label: 'Absorption: 20 + 10 × Armour Type', value: absorbed, house: true },
        ],
      ),
      lost: atLeast(
        0,
        sumOf('Life Points lost', 'That share of the damage − the barrier', {
          [`${percent}% of ${damage}`]: Math.floor((damage * percent) / 100),
          'Damage Barrier': -given.barrier,
        }),
      ),
    };
  },
});

export const counterBonus = rule({
  name: 'anima.combat.counter',
  title: 'Combat: bonus to a counter',
  input: z.strictObject({ margin: amount('Defence over attack'), riposte: flag('Riposte') }),
  run({ margin, riposte }) {
    const bonus = 5 * Math.floor(margin / 10);
    return {
      bonus: sumOf('Counter', '+5 for each 10 of margin, doubled by Riposte', [
        { label: `Margin of ${margin}`, value: bonus, house: true },
        ...(riposte ? [{ label: 'Riposte', value: bonus }] : []),
      ]),
    };
  },
});

export const martialDamage = rule({
  name: 'anima.combat.martialArt',
  title: 'Combat: damage of a martial art',
  input: z.strictObject({
    base: amount('Base damage'),
    multiple: whole('Multiple of the STR modifier', 0, 9),
    strengthModifier: signed('STR modifier'),
  }),
  run: ({ base, multiple, strengthModifier }) => ({
    damage: atLeast(
      0,
      sumOf('Damage', 'The art’s own damage, and the STR modifier once more', {
        Base: base,
        [`${multiple} × STR modifier`]: multiple * strengthModifier,
        'STR modifier': strengthModifier,
      }),
    ),
  }),
});

export function carryingTerms(
  role: z.infer<typeof carrying> | undefined,
  skill: string,
  charts: Charts,
): Term[] {
  if (!role || !carryingChart.columns.includes(skill)) return [];
  const states = role === 'Being carried' ? ['Minor Paralysis', 'Levitating'] : ['Minor Paralysis'];
  return states.map((state) => charts.term(`${role}: ${state}`, carryingChart, state, skill));
}

export const blowRules = [
  rangedPenalty,
  blowDamage,
  counterBonus,
  martialDamage,
  rule({
    name: 'anima.combat.carrying',
    title: 'Combat: carrying a person',
    input: z.strictObject({ role: carrying }),
    run: ({ role }, charts = new Charts()) =>
      Object.fromEntries(
        carryingChart.columns.map((skill) => [
          skill.toLowerCase(),
          sumOf(
            skill,
            'Both are slightly paralysed, and the carried one levitates',
            carryingTerms(role, skill, charts),
          ),
        ]),
      ),
  }),
  rule({
    name: 'anima.combat.conditionalPenalty',
    title: 'Combat: Perception against a conditional penalty',
    input: z.strictObject({
      penalty: amount('Size of the penalty'),
      perceptionModifier: signed('PER modifier'),
    }),
    run: ({ penalty, perceptionModifier }) => ({
      penalty: figure(
        'Penalty',
        Math.min(0, perceptionModifier - penalty),
        'Eased by the PER modifier; never a bonus (our ruling)',
        { Penalty: -penalty, 'PER modifier': perceptionModifier },
      ),
    }),
  }),
];
