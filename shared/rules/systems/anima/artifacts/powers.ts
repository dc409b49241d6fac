import { sum } from 'es-toolkit';
import { z } from 'zod';
import { type Figure, figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { amount, flag, listOf, powerLevel, pp, quality } from '../inputs.ts';

export const artifactRule = rulesIn('Artifacts');

export interface Power {
  name?: string;
  pp: number;
  level: number;
}
export const powers = listOf('Powers', z.strictObject({ pp, level: powerLevel }));

/** Reads a table that runs from power level 1 to 5. */
export const atLevel = (table: readonly number[], level: number): number =>
  table[level - 1] as number;

export const convertPp = (points: number, from: number, to: number): number =>
  points * 2 ** (from - to);

export function powerTerms(list: Power[], worth: (power: Power) => number): Term[] {
  return list.map((power) => ({
    label: `${power.name ?? 'Power'} (${power.pp} PP of level ${power.level})`,
    value: worth(power),
  }));
}

export function levelOnePp(list: Power[]): Figure {
  const terms = powerTerms(list, (power) => convertPp(power.pp, power.level, 1));
  return sumOf('Level 1 PP', 'The PP of each power, doubled for each level above 1', terms);
}

const RANKS: [rank: string, least: number][] = [
  ['1', 0],
  ['1+', 155],
  ['2', 280],
  ['2+', 435],
  ['3', 670],
  ['3+', 1255],
  ['4', 2120],
  ['4+', 3035],
  ['5', 6000],
];
export const RANK_NAMES = RANKS.map(([name]) => name);

export function rankOf(list: Power[]): Figure<string> {
  const total = levelOnePp(list).value;
  const [rank, least] = RANKS.findLast(([, bound]) => total >= bound) as [string, number];
  return figure('Suggested rank', rank, 'The highest rank whose level 1 PP are reached', {
    'Level 1 PP': total,
    [`Rank ${rank} begins at`]: least,
  });
}

export function presenceOf(list: Power[]): Figure {
  const terms = powerTerms(list, (power) => Math.ceil((power.pp * power.level) / 10));
  return sumOf('Presence of the powers', 'PP × level / 10 for each power, rounded up', terms);
}

const vessel = z.strictObject({
  basePresence: amount('Base Presence'),
  forgedQuality: quality('Forged quality').default(0),
  fromScratch: flag('Made in the ritual'),
});

export const capacity = artifactRule({
  name: 'anima.artifact.capacity',
  title: 'Artifact: Presence that an object can hold',
  input: vessel,
  run: ({ basePresence, forgedQuality, fromScratch }) => ({
    capacity: sumOf('Capacity', 'Base Presence + 10 × forged quality + 50 if made in the ritual', {
      'Base Presence': basePresence,
      'Forged quality': 10 * forgedQuality,
      'Made in the ritual': fromScratch ? 50 : 0,
    }),
  }),
});

export const finalPresence = artifactRule({
  name: 'anima.artifact.finalPresence',
  title: 'Artifact: final Presence',
  input: vessel.extend({
    enchantedQuality: quality('Enchanted quality').default(0),
    powerPresence: listOf('Presence of each power', amount('The Presence of a power')),
  }),
  run({ enchantedQuality, powerPresence, ...object }) {
    const summed = sumOf('Object and powers', 'Capacity + Presence of the powers', {
      Capacity: capacity.run(object).capacity.value,
      Powers: sum(powerPresence),
    });
    const enchanted = object.basePresence + 10 * enchantedQuality;
    return {
      summed,
      final: figure('Final Presence', Math.max(summed.value, enchanted), 'The higher of the two', {
        'Capacity + Presence of the powers': summed.value,
        'Base Presence + 10 × enchanted quality': enchanted,
      }),
    };
  },
});

export const zeonCost = artifactRule({
  name: 'anima.artifact.zeonCost',
  title: 'Artifact: PP from Zeon',
  input: z.strictObject({ pp, level: powerLevel, ma: amount('Magic Accumulation').default(0) }),
  run({ pp: PP, level, ma }) {
    const burn = level > 1 ? convertPp(PP, level, 1) : 0;
    const total = sumOf('Zeon', 'PP + the burn', { PP, Burn: burn });
    const terms = { Zeon: total.value, MA: ma };
    return {
      base: figure('Zeon for the PP', PP, 'One for each PP', { PP }),
      burn: figure('Zeon burned', burn, 'PP, doubled for each level above 1; none at level 1', {
        PP,
        Level: level,
      }),
      total,
      ...(ma > 0 && { turns: figure('Turns', Math.ceil(total.value / ma), 'Zeon / MA', terms) }),
    };
  },
});

const COINS = ['copper', 'silver', 'gold'];

export function priceOf({ pp: PP, level }: Power): Figure<string> {
  const price = level > COINS.length ? 'Not for sale' : `${PP} ${COINS[level - 1]}`;
  return figure('Price', price, 'A copper, silver or gold for each PP of level 1, 2 or 3', {
    PP,
    Level: level,
  });
}

export const powerRules = [
  capacity,
  finalPresence,
  zeonCost,
  artifactRule({
    name: 'anima.artifact.rank',
    title: 'Artifact: rank',
    input: z.strictObject({ powers }),
    run: (given) => ({ pp: levelOnePp(given.powers), rank: rankOf(given.powers) }),
  }),
  artifactRule({
    name: 'anima.artifact.powerPresence',
    title: 'Artifact: Presence of powers',
    input: z.strictObject({ powers }),
    run(given) {
      const total = presenceOf(given.powers);
      const each = total.terms.map(({ value }) => value);
      return { each: figure('Each power', each, total.formula, total.terms), total };
    },
  }),
  artifactRule({
    name: 'anima.artifact.price',
    title: 'Artifact: price of materials',
    input: z.strictObject({ pp, level: powerLevel }),
    run: (given) => ({ price: priceOf(given) }),
  }),
];
