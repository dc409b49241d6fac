import { Refusal } from '#shared/refusal.ts';
import { book, type Chart, chartRows, type Charts, type ShippedRow } from '#shared/rules/chart.ts';
import { type Sphere, SPHERES } from './spheres.ts';

const FACTORS = [
  'range',
  'throw',
  'radius',
  'duration',
  'speed',
  'weight',
  'attitude',
  'mind',
  'attack',
  'targets',
  'accuracy',
] as const;
export type Factor = (typeof FACTORS)[number];

const TRAITS = ['none', 'far sense', 'leaves the body', 'charges an object'] as const;
type Trait = (typeof TRAITS)[number];

export interface Power {
  name: string;
  sphere: Sphere;
  factors: Factor[];
  trait: Trait;
  effect: string;
}

function readFactors(text: string): Factor[] {
  const words: string[] = text.toLowerCase().match(/[^\s,;]+/g) ?? [];
  const unknown = words.find((word) => !FACTORS.includes(word as Factor));
  if (unknown) throw new Refusal(`"${unknown}" is no factor. Choose from ${FACTORS.join(', ')}.`);
  return FACTORS.filter((factor) => words.includes(factor));
}

type Shipped = [name: string, factors: string, effect: string, trait?: Trait];

const SHIPPED: Partial<Record<Sphere, Shipped[]>> = {
  Matter: [['Psychokinesis', 'range, throw, speed, weight', 'Lifts and hurls things']],
  Space: [
    ['Astral Projection', 'range, duration, speed', 'The mind travels alone', 'leaves the body'],
    ['Clairvoyance', 'range, duration, accuracy', 'Sees a distant place', 'far sense'],
    ['Clairaudience', 'range, duration, accuracy', 'Hears a distant place', 'far sense'],
    ['Spatial Reading', 'range, targets, accuracy', 'Traces where a thing has been'],
    ['Mirror Image', 'range, weight, targets, accuracy', 'Shows a copy of a thing elsewhere'],
    ['Side Stepping', 'range, accuracy', 'Slips out of the way of an attack'],
    ['Anchor', 'duration, weight', 'Fixes a thing to its spot', 'charges an object'],
    ['Expand Space', 'duration, weight', 'Makes a container roomier', 'charges an object'],
    ['Flight', 'range, duration', 'Flies unaided'],
    ['Teleportation', 'range, targets, accuracy', 'Arrives without crossing the distance'],
  ],
  Mind: [
    ['Telepathy', 'range, duration, attitude, targets', 'Talks from mind to mind'],
    ['Charm', 'range, duration, attitude, targets', 'Seems winning to the targets'],
    ['Empathy', 'range, attitude, targets', 'Senses what the targets feel'],
    ['Confusion', 'range, mind, targets', 'Muddles the targets'],
    ['Sensory Boost', 'range, duration, accuracy', 'Sharpens one sense'],
    ['Mind Shielding', 'radius, duration, attack', 'Wards off mental attacks'],
    ['Invisibility', 'duration, mind, targets', 'Goes unnoticed by the targets'],
    ['Mesmerism', 'range, attitude, targets', 'Plants orders and their triggers'],
    ['Mind Reading', 'range, duration, mind, targets', 'Searches thoughts and memories'],
    ['Mind Control', 'range, duration, mind, targets', 'Takes over what the targets do'],
  ],
};

export const powerChart: Chart = {
  id: 'solar.powers',
  title: 'Psychic powers',
  group: 'Powers',
  about:
    'Our copy lacks the powers of Time and Matter: add them here. ' +
    `A power's factors are any of ${FACTORS.join(', ')}.`,
  rowTitle: 'Power',
  columns: ['Sphere', 'Factors', 'Trait', 'Effect'],
  types: {
    Sphere: { type: 'choice', options: SPHERES },
    Factors: { type: 'text', check: readFactors },
    Trait: { type: 'choice', options: TRAITS },
    Effect: { type: 'text' },
  },
  min: 0,
  max: 0,
  open: true,
  namedAt: [
    { subject: 'character', path: ['skills', '{}'] },
    { subject: 'character', path: ['running', '*', 'power'] },
    { subject: 'item', path: ['charges', '*', 'power'] },
  ],
  rows: chartRows(
    Object.entries(SHIPPED).flatMap(([sphere, powers]) =>
      powers.map(([name, factors, effect, trait = 'none']): ShippedRow => [
        name,
        book(sphere),
        book(factors),
        book(trait),
        effect,
      ]),
    ),
  ),
};

export function powerNamed(name: string, charts: Charts): Power {
  const read = (column: string): string => charts.text(powerChart, name, column);
  return {
    name,
    sphere: read('Sphere') as Sphere,
    factors: readFactors(read('Factors')),
    trait: read('Trait') as Trait,
    effect: read('Effect'),
  };
}

export function allPowers(charts: Charts): Power[] {
  return charts.rows(powerChart).map((name) => powerNamed(name, charts));
}
