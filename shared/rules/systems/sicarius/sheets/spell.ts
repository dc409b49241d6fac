import { compact, sumBy, uniq } from 'es-toolkit';
import { z } from 'zod';
import { keysOf, requiredText, wholeNumber } from '#shared/values.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { areaChart, durationChart, RANGE_BY_SP, rangeChart } from '../charts/dimensions.ts';
import { type Component, type Effect, EFFECTS, LEVELS_PER_BONUS } from '../charts/components.ts';
import { foundationChart } from '../charts/play.ts';
import { effectMultiplier, spellCost } from '../formulas/spells.ts';

/** What play does with a spell. */
export const USES = {
  damage: 'Damage: margin × EM',
  burn: 'Heat or cold damage: margin × EM',
  drain: 'POW damage: margin × EM',
  healing: 'Healing: margin × EM',
  shielding: 'Shielding: margin × EM',
  weapon: 'Extra weapon DM: EM',
  bonus: 'An enchanted bonus',
  haste: 'Haste: 10% an EM',
  hinder: 'Hinder: 10% an EM',
  time: 'Altered time: × EM²',
  travel: 'Time travel: EM³ days',
  gateway: 'A Gateway: a step an EM',
  story: 'Only what its description says',
};
export type Use = keyof typeof USES;

const effectId = z.string().refine((name) => EFFECTS.has(name), {
  error: ({ input }) => `There is no effect named ${JSON.stringify(input)}.`,
});

export const partCount = wholeNumber('The number of a part', 1, 100);

/** What a spell in the library and a spell in a Web share. */
export const designFields = {
  effects: z.record(effectId, z.literal(true)).default({}),
  range: requiredText('A range').default('Touch'),
  area: requiredText('An area').default('Self or one being'),
  multiplier: effectMultiplier.default(0),
  duration: requiredText('A duration').default('Instant'),
  /** Left out, it follows from the effects. */
  use: z.enum(keysOf(USES)).optional(),
  /** The skill that a bonus helps. Left out, it helps every roll. */
  skill: requiredText('A skill', 80).optional(),
  /** How many of each part of the foundation chart. */
  foundation: z.record(z.string(), partCount).optional(),
};

export const spellSheet = z.looseObject(designFields);
export type Design = z.infer<typeof spellSheet>;

export const DIMENSIONS = { range: rangeChart, area: areaChart, duration: durationChart };

export function effectSet(ids: string[]): Design['effects'] {
  return Object.fromEntries(ids.map((id) => [id, true]));
}

export function effectsOf({ effects }: Design): Effect[] {
  return compact(Object.keys(effects).map((id) => EFFECTS.get(id)));
}

export function componentsOf(design: Design): Component[] {
  return uniq(effectsOf(design).map(({ component }) => component));
}

export function costOf(design: Design, charts: Charts): ReturnType<typeof spellCost> {
  return spellCost(
    effectsOf(design).map(({ id, level }) => ({ label: id, value: level })),
    [
      charts.term(`Range: ${design.range}`, rangeChart, design.range),
      charts.term(`Area: ${design.area}`, areaChart, design.area),
      { label: 'Effect multiplier', value: design.multiplier },
      charts.term(`Duration: ${design.duration}`, durationChart, design.duration),
    ],
  );
}

export function isPermanent({ duration }: Design, charts: Charts): boolean {
  return charts.baseOf(durationChart, duration) === 'Permanent';
}

export function isForOne({ area }: Design, charts: Charts): boolean {
  return charts.baseOf(areaChart, area) === 'Self or one being';
}

export function rangeInFeet({ range }: Design, SP: number, charts: Charts): number {
  const feet = charts.cell(rangeChart, range, 'Feet').value;
  return charts.baseOf(rangeChart, range) === RANGE_BY_SP ? feet * SP : feet;
}

/** Someone's skill with each component. */
export interface Artist {
  name: string;
  components: Record<Component, { level: number; rank: number }>;
}

export function meanRank(label: string, design: Design, { name, components }: Artist): Figure {
  const terms = componentsOf(design).map((one) => ({ label: one, value: components[one].rank }));
  const mean = Math.floor(sumBy(terms, ({ value }) => value) / (terms.length || 1));
  return figure(label, mean, `The mean rank of ${name} in the components used`, terms);
}

/** The effects that are beyond someone, each in a sentence. */
export function effectsBeyond(design: Design, { name, components }: Artist): string[] {
  return effectsOf(design).flatMap(({ id, component, level, bonus }) => {
    const held = components[component];
    if (bonus === undefined)
      return held.level < level ? `${id} needs level ${level}; ${name} has ${held.level}.` : [];
    return held.level === 0 || held.rank < bonus * LEVELS_PER_BONUS
      ? `${id} needs a trained rank of ${level}; ${name} has ${held.rank}.`
      : [];
  });
}

export function foundationOf(
  { foundation = {} }: Design,
  charts: Charts,
): Record<'points' | 'AP', Figure> {
  const total = (label: string, column: string): Figure => {
    const terms = Object.entries(foundation).map(([part, count]): Term => {
      const term = charts.term(
        count > 1 ? `${part} × ${count}` : part,
        foundationChart,
        part,
        column,
      );
      return { ...term, value: term.value * count };
    });
    return { ...sumOf(label, 'The sum of its parts', terms), section: '8.0913' };
  };
  return { points: total('Foundation points', 'Points'), AP: total('AP of the foundation', 'AP') };
}

export function isFounded({ foundation = {} }: Design, charts: Charts): boolean {
  return Object.keys(foundation).some(
    (part) => charts.text(foundationChart, part, 'Class') !== 'Sacrifice',
  );
}

export function foundationWarnings(design: Design, charts: Charts): string[] {
  const short = costOf(design, charts).CL.value - foundationOf(design, charts).points.value;
  return [
    ...(isFounded(design, charts)
      ? []
      : ['The foundation needs a cerebral, verbal or action part.']),
    ...(short > 0
      ? [`The foundation is ${short} points short of CL, which comes off every casting.`]
      : []),
    ...Object.entries(design.foundation ?? {}).flatMap(([part, count]) => {
      const most = charts.cell(foundationChart, part, 'Most').value;
      return count > most ? `A spell can use ${part} at most ${most} times.` : [];
    }),
  ];
}

/** Reaches CL in the fewest AP that it can, taking the quickest points first and sacrifices last. */
export function suggestFoundation(design: Design, charts: Charts): Record<string, number> {
  const read = (part: string, column: string): number =>
    charts.cell(foundationChart, part, column).value;
  const slowness = (part: string): number =>
    charts.text(foundationChart, part, 'Class') === 'Sacrifice'
      ? 1e6 + read(part, 'Points')
      : read(part, 'AP') / read(part, 'Points');
  const parts = charts.rows(foundationChart).filter((part) => read(part, 'Points') > 0);
  const foundation: Record<string, number> = {};
  let short = Math.max(1, costOf(design, charts).CL.value);
  for (const part of parts.toSorted((one, other) => slowness(one) - slowness(other))) {
    const count = Math.min(read(part, 'Most'), Math.ceil(short / read(part, 'Points')), 100);
    if (count > 0) foundation[part] = count;
    short -= Math.max(0, count) * read(part, 'Points');
  }
  return foundation;
}
