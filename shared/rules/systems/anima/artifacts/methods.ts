import { clamp, orderBy } from 'es-toolkit';
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { type Figure, figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { amount, checkTotal, oneOf, powerLevel, pp, presence, whole } from '../inputs.ts';
import { artifactRule, atLevel, convertPp, type Power, powers, powerTerms } from './powers.ts';

const METHODS = ['occult', 'runes', 'alchemy', 'animism'] as const;
export type Method = (typeof METHODS)[number];
export const method = oneOf('Method', METHODS);
export const hostility = whole('Hostility of the soul', -40, 40);

/** Each method is also the skill that is rolled for it. */
export const METHOD_SKILLS: Record<Method, string> = {
  occult: 'Occult',
  runes: 'Runes',
  alchemy: 'Alchemy',
  animism: 'Animism',
};

const BASE_DC = [40, 140, 240, 320, 440];
const DC_PER_PP = [0.25, 0.5, 0.75, 1, 1.5];
const MOST_HOSTILITY = [10, 20, 30, 40, 40];
const MODIFIERS = {
  occult: [0, 10, 20, 10, 0],
  runes: [-10, 0, 10, 20, 20],
  alchemy: [0, 0, 0, 0, 40],
};

export function baseTerms(used: Method, level: number, hostile = 0): Term[] {
  const most = atLevel(MOST_HOSTILITY, level);
  return [
    { label: `Base DC of level ${level}`, value: atLevel(BASE_DC, level) },
    used === 'animism'
      ? { label: `Hostility, within ±${most}`, value: clamp(hostile, -most, most) }
      : { label: METHOD_SKILLS[used], value: atLevel(MODIFIERS[used], level) },
  ];
}

/** It can pass 5, where the table ends. */
export const craftingLevel = (list: Power[]): number =>
  Math.max(1, ...list.map(({ level }) => level)) + Math.floor(list.length / 5);

export function craftingDc(used: Method, list: Power[], hostile = 0): Figure {
  const paidInDc = used === 'runes' || used === 'animism';
  const further = paidInDc ? orderBy(list, ['level', 'pp'], ['desc', 'desc']).slice(1) : [];
  const formula = 'The highest power sets the level, and every five powers raise it by 1.';
  return sumOf(
    'Crafting DC',
    paidInDc ? `${formula} Each further power adds its PP × the rate of its level.` : formula,
    [
      ...baseTerms(used, Math.min(5, craftingLevel(list)), hostile),
      ...powerTerms(further, (power) => Math.ceil(power.pp * atLevel(DC_PER_PP, power.level))),
    ],
  );
}

export const convert = artifactRule({
  name: 'anima.alchemy.convert',
  title: 'Alchemy: change the level of a material',
  input: z.strictObject({
    pp,
    fromLevel: whole('From level', 1, 5),
    toLevel: whole('To level', 1, 5),
  }),
  run({ pp: PP, fromLevel, toLevel }) {
    if (Math.abs(fromLevel - toLevel) !== 1)
      throw new Refusal('Alchemy moves a material one level up or down at a time.');
    return {
      dc: sumOf('Alchemy DC', 'As an artifact of the new level', baseTerms('alchemy', toLevel)),
      pp: figure(
        'PP gained',
        Math.floor(convertPp(PP, fromLevel, toLevel)),
        'Doubled a level down, halved a level up',
        { PP, 'From level': fromLevel, 'To level': toLevel },
      ),
    };
  },
});

export const capture = artifactRule({
  name: 'anima.animism.difficulty',
  title: 'Animism: capture a soul',
  input: z.strictObject({
    level: powerLevel,
    hostility: hostility.default(0),
    presence: presence.optional(),
    wanted: amount('PP wanted').optional(),
  }),
  run({ level, hostility: hostile, presence: held, wanted }): { dc: Figure; baseYield?: Figure } {
    const terms = baseTerms('animism', level, hostile);
    const formula = 'Base DC + hostility + the rate of the level × PP beyond the base yield';
    if (held === undefined) return { dc: sumOf('Capture DC', formula, terms) };
    const base = Math.floor(held / level);
    if (wanted !== undefined && wanted > held)
      throw new Refusal(`A soul of Presence ${held} gives at most ${held} PP.`);
    const beyond = Math.ceil(((wanted ?? base) - base) * atLevel(DC_PER_PP, level));
    return {
      dc: sumOf('Capture DC', formula, [...terms, { label: 'PP wanted', value: beyond }]),
      baseYield: figure('Base yield', base, 'Presence / level', { Presence: held, Level: level }),
    };
  },
});

export function escapeDc(total: number, dc: number): Figure {
  return sumOf('MR that frees the soul', '140 + the margin of the Animist', {
    Base: 140,
    Margin: total - dc,
  });
}

export const methodRules = [
  convert,
  capture,
  artifactRule({
    name: 'anima.artifact.difficulty',
    title: 'Artifact: crafting DC',
    input: z.strictObject({
      method,
      level: whole('Level of the highest power', 1, 5),
      hostility: hostility.default(0),
      furtherPowers: powers.meta({ title: 'Further powers' }).optional(),
    }),
    run({ level, furtherPowers = [], ...given }) {
      if (furtherPowers.some((power) => power.level > level))
        throw new Refusal('A further power cannot be of a higher level than the highest.');
      const list = [{ level, pp: Infinity }, ...furtherPowers];
      return { dc: craftingDc(given.method, list, given.hostility) };
    },
  }),
  artifactRule({
    name: 'anima.animism.level5Escape',
    title: 'Animism: a level 5 soul fights back',
    input: z.strictObject({ level: powerLevel.default(5), hostility, result: checkTotal }),
    run({ result, ...soul }) {
      const { dc } = capture.run(soul);
      const fights = soul.level === 5 && soul.hostility > 0 && result >= dc.value;
      return { dc, ...(fights && { soulMrDc: escapeDc(result, dc.value) }) };
    },
  }),
];
