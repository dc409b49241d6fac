import { mapValues, sum } from 'es-toolkit';
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { atLeast, type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { amount, flag, oneOf, percentile, presence, whole } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';

const rule = rulesIn('Sheele');

/** In the order that breaks ties. */
export const KI_STATS = ['STR', 'AGI', 'DEX', 'CON', 'POW', 'WP'] as const;
export type Ki = Record<(typeof KI_STATS)[number], number>;
export const kiShape = mapValues(z.enum(KI_STATS).enum, (stat) => whole(stat, 0, 9999).default(0));

const COMMON_TYPES = [
  'Light',
  'Air',
  'Essence',
  'Earth',
  'Fire',
  'Illusion',
  'Water',
  'Darkness',
] as const;
export const SHEELE_TYPES = [...COMMON_TYPES, 'Creation', 'Destruction', 'Necromancy'] as const;
type SheeleType = (typeof SHEELE_TYPES)[number];

export const SEALS = {
  Air: ['Air', 'Illusion', 'Light', 'Fire'],
  Water: ['Water', 'Essence', 'Air', 'Darkness'],
  Fire: ['Fire', 'Light', 'Creation'],
  Metal: ['Earth', 'Destruction', 'Water'],
  Wood: ['Darkness', 'Essence', 'Earth', 'Illusion'],
} satisfies Record<string, SheeleType[]>;

/** Undefined where the summoner chooses among the common types. */
function typeRolled(roll: number): SheeleType | undefined {
  if (roll <= 80) return COMMON_TYPES[Math.ceil(roll / 10) - 1];
  return roll > 90 ? undefined : roll > 85 ? 'Destruction' : 'Creation';
}

export const totalKi = (ki: Ki): number => sum(KI_STATS.map((stat) => ki[stat]));

/** Takes 1 from each stat in turn, highest first, in as many passes as it needs. */
export function payKi(ki: Ki, cost: number): Ki {
  if (cost > totalKi(ki))
    throw new Refusal(`That costs ${cost}, and there is only ${totalKi(ki)}.`);
  const left = { ...ki };
  for (let owed = cost; owed > 0;) {
    const pass = KI_STATS.filter((stat) => left[stat] > 0)
      .toSorted((a, b) => left[b] - left[a])
      .slice(0, owed);
    for (const stat of pass) left[stat] -= 1;
    owed -= pass.length;
  }
  return left;
}

function afterPaying(label: string, ki: Ki, cost: number): Figure<Ki> {
  const left = payKi(ki, cost);
  return figure(label, left, '1 from each in turn, highest first', left);
}

export const sheeleLevel = whole('Level of the Sheele', 1, 99);
export const soulForm = {
  greaterForms: whole('Greater forms', 0, 99).default(0),
  improvedTransformations: whole('Improved transformations', 0, 99).default(0),
};

export const kiUpkeep = rule({
  name: 'anima.kiSheele.upkeep',
  title: 'Ki Sheele: upkeep',
  input: z.strictObject({
    level: sheeleLevel,
    accumulations: z.strictObject(kiShape).optional(),
  }),
  run({ level, accumulations }) {
    const cost = Math.ceil(level / 2);
    return {
      cost: figure('Upkeep', cost, 'Half its level in accumulations, rounded up', { Level: level }),
      ...(accumulations && { after: afterPaying('Accumulations left', accumulations, cost) }),
    };
  },
});

export const soulFormDrain = rule({
  name: 'anima.kiSheele.soulFormDrain',
  title: 'Ki Sheele: Ki for a round of Soul Form',
  input: z.strictObject({ presence, ...soulForm, pools: z.strictObject(kiShape).optional() }),
  run({ greaterForms, improvedTransformations, pools, ...given }) {
    const terms = {
      'Presence / 10, rounded up': Math.ceil(given.presence / 10),
      'Greater forms': greaterForms,
      'Improved transformations': -improvedTransformations,
    };
    const cost = atLeast(1, sumOf('Ki a round', 'The sum, at least 1', terms));
    return { cost, ...(pools && { after: afterPaying('Ki left', pools, cost.value) }) };
  },
});

export const gaiaProjection = rule({
  name: 'anima.gaia.projection',
  title: 'Soul of Gaïa: projection',
  input: z.strictObject({
    level: sheeleLevel,
    ownerOffence: amount('Owner’s offence'),
    ownerDefence: amount('Owner’s defence'),
  }),
  run({ level, ownerOffence, ownerDefence }) {
    const own = 100 + 20 * (level - 1);
    const better = (label: string, Owner: number): Figure =>
      figure(label, Math.max(own, Owner), 'The higher of the two', {
        '100 + 20 for each level above 1': own,
        Owner,
      });
    return {
      offence: better('Offensive projection', ownerOffence),
      defence: better('Defensive projection', ownerDefence),
    };
  },
});

export const summoningCost = rule({
  name: 'anima.sheele.cost',
  title: 'Sheele: Zeon to summon',
  input: z.strictObject({ baseZeon: amount('Base Zeon cost'), forAnother: flag('For another') }),
  run({ baseZeon, forAnother }) {
    const Zeon = baseZeon * (forAnother ? 5 : 3);
    return {
      zeon: figure('Zeon', Zeon, 'Base cost × 3, or × 5 for another', { 'Base cost': baseZeon }),
      ...(forAnother && {
        leastShare: figure('Least share', Math.ceil(Zeon / 4), 'Each pays at least 25%', { Zeon }),
      }),
    };
  },
});

export const sheeleRules = [
  kiUpkeep,
  soulFormDrain,
  gaiaProjection,
  summoningCost,
  rule({
    name: 'anima.sheele.type',
    title: 'Sheele: type',
    input: z.strictObject({ roll: percentile, seal: oneOf('Seal', keysOf(SEALS)).optional() }),
    run: ({ roll, seal }) => ({
      type: figure('Type', typeSummoned(roll, seal) ?? 'Choose a common type', 'By the d100', {
        Roll: roll,
      }),
    }),
  }),
  rule({
    name: 'anima.kiSheele.feed',
    title: 'Ki Sheele: Ki into Zeon',
    input: z.strictObject({ ki: amount('Ki'), accumulations: amount('Accumulations').default(0) }),
    run: ({ ki, accumulations }) => ({
      zeon: figure('Zeon', 10 * ki, '10 for each Ki', { Ki: ki }),
      ma: figure('Magic Accumulation', 5 * accumulations, '5 for each accumulation', {
        Accumulations: accumulations,
      }),
    }),
  }),
];

/** A seal shares the d100 evenly among its types. */
export function typeSummoned(roll: number, seal?: keyof typeof SEALS): SheeleType | undefined {
  return seal ? SEALS[seal][Math.ceil((roll * SEALS[seal].length) / 100) - 1] : typeRolled(roll);
}
