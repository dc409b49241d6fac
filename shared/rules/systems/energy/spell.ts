import { z } from 'zod';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { keysOf, wholeNumber } from '#shared/values.ts';
import { atLeast, figure, type Figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { countFor, MAX_COUNT, scaleTerm } from './scale.ts';

/** The trait that breaks each kind of hold. */
export const BREAKERS = { physical: 'Strength', mental: 'Command' };
type HoldKind = keyof typeof BREAKERS;

interface Power {
  name: string;
  /** Energy before anything is bought. */
  surcharge: number;
  /** What the scale buys besides rounds. */
  reach: 'Targets' | 'Spaces' | 'Spaces away';
  /** What it leaves on a subject. */
  harm?: 'damage' | HoldKind;
  /** Left out for a power that has no intensity. */
  effect?(intensity: number): string;
}

const blast = (kind: string, surcharge: number): Power => ({
  name: `Blast, ${kind}`,
  surcharge,
  reach: 'Targets',
  harm: 'damage',
  effect: (intensity) => `${intensity} ${kind} damage`,
});

const hold = (kind: HoldKind, surcharge: number): Power => ({
  name: `Hold, ${kind}`,
  surcharge,
  reach: 'Targets',
  harm: kind,
  effect: (intensity) => `A hold of Strength ${intensity}, broken by ${BREAKERS[kind]}`,
});

const powers = {
  alter: {
    name: 'Alter',
    surcharge: 0,
    reach: 'Spaces',
    effect: (intensity) =>
      `${formatNumber(2 ** Math.floor(intensity / 3))} × a slight change, or ${formatNumber(-intensity)} to attack and see through`,
  },
  impactBlast: blast('impact', 0),
  indirectBlast: blast('indirect', 3),
  mentalBlast: blast('mental', 6),
  physicalHold: hold('physical', 3),
  mentalHold: hold('mental', 6),
  portal: { name: 'Portal', surcharge: 10, reach: 'Spaces' },
  project: { name: 'Project', surcharge: 0, reach: 'Spaces away' },
  telepathy: {
    name: 'Telepathy',
    surcharge: 0,
    reach: 'Targets',
    effect: (intensity) => `Reaches minds of Willpower under ${intensity}`,
  },
} satisfies Record<string, Power>;
type PowerId = keyof typeof powers;
export const POWERS: Record<PowerId, Power> = powers;

export const count = (label: string): z.ZodNumber => wholeNumber(label, 1, MAX_COUNT);
const MAX_ENERGY = 150;
export const energyLevel = wholeNumber('Energy', 1, MAX_ENERGY);
export const distance = wholeNumber('The distance in spaces', 0, 1_000_000);

export const spellDesign = {
  power: z.enum(keysOf(POWERS)),
  intensity: wholeNumber('Intensity', 0, MAX_ENERGY).default(0),
  targets: count('The number of targets or spaces').default(1),
  rounds: count('Rounds').default(1),
};
export type Design = z.infer<z.ZodObject<typeof spellDesign>>;
export type Dimension = Exclude<keyof Design, 'power'>;

function costs(design: Design): Record<Dimension, Term> {
  const { intensity, targets, rounds, power } = designOf(design);
  return {
    intensity: { label: 'Intensity', value: intensity },
    targets: scaleTerm(POWERS[power].reach, targets),
    rounds: scaleTerm('Rounds', rounds),
  };
}

function terms(design: Design, leftOut?: Dimension): Term[] {
  const { name, surcharge } = POWERS[design.power];
  const bought = Object.entries(costs(design)).filter(([key]) => key !== leftOut);
  return [{ label: name, value: surcharge }, ...bought.map(([, term]) => term)];
}

export const spell = defineRule({
  name: 'energy.spell',
  title: 'Energy of a spell',
  section: 'Energy',
  input: z.strictObject(spellDesign),
  run(design) {
    const formula = 'The power + intensity + the scale of its reach and its rounds, at least 1';
    const sum = sumOf('Energy', formula, terms(design));
    return { energy: atLeast(1, sum) };
  },
});

export function challengeOf(spaces: number): Figure {
  return figure('Challenge', 3 + Math.floor(spaces / 5), '3 + 1 for each full 5 spaces', {
    'Distance in spaces': spaces,
  });
}

export const portal = defineRule({
  name: 'energy.portal',
  title: 'Portal',
  section: 'Portal',
  input: z.strictObject({
    spaces: count('Spaces').default(1),
    rounds: spellDesign.rounds,
    distance: distance.default(0),
  }),
  run: ({ spaces, rounds, distance: apart }) => ({
    ...spell.run({ power: 'portal', intensity: 0, targets: spaces, rounds }),
    challenge: challengeOf(apart),
  }),
});

export function dimensionsOf(power: PowerId): Dimension[] {
  return POWERS[power].effect ? ['intensity', 'targets', 'rounds'] : ['targets', 'rounds'];
}

export const budget = defineRule({
  name: 'energy.budget',
  title: 'What this much energy buys',
  section: 'Energy',
  input: z.strictObject({ energy: energyLevel, ...spellDesign }),
  /** Each result spends all that the rest of the design leaves. One that nothing is left for is absent. */
  run({ energy, ...design }): Partial<Record<Dimension, Figure>> & { spare: Figure } {
    const labels = {
      intensity: 'Highest intensity',
      targets: `Most ${POWERS[design.power].reach.toLowerCase()}`,
      rounds: 'Most rounds',
    };
    const most = dimensionsOf(design.power).flatMap((key) => {
      const left = sumOf(labels[key], 'What the energy buys once the rest is paid for', [
        { label: 'Energy', value: energy },
        ...terms(design, key).map((term) => ({ ...term, value: 0 - term.value })),
      ]);
      const value = key === 'intensity' ? left.value : countFor(left.value);
      return left.value < 0 ? [] : [[key, { ...left, value }]];
    });
    const spare = sumOf('Energy to spare', 'The energy − what the spell takes as it is', {
      Energy: energy,
      'The spell': -spell.run(design).energy.value,
    });
    return { spare, ...Object.fromEntries(most) };
  },
});

/** An intensity that was typed under another power costs nothing in one that has none. */
export function designOf({ power, intensity, targets, rounds }: Design): Design {
  return { power, intensity: POWERS[power].effect ? intensity : 0, targets, rounds };
}

export function energyOf(design: Design): Figure {
  return spell.run(design).energy;
}

export function describeSpell({ power, intensity, targets, rounds }: Design): string {
  const { effect, reach } = POWERS[power];
  const extent = countOf(targets, reach === 'Targets' ? 'target' : 'space');
  const what = effect
    ? `${effect(intensity)}; ${extent}`
    : power === 'portal'
      ? `A doorway of ${extent}`
      : `Sight and hearing ${extent} away`;
  return `${what}; ${countOf(rounds, 'round')}`;
}
