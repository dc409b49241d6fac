// What advantages, disadvantages and the gifts of Elan do to the numbers that they name.
import { sortBy, uniqBy } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { fold } from '#shared/text/fold.ts';
import { formatSigned } from '#shared/text/numbers.ts';
import { keysOf } from '#shared/values.ts';
import { traitCharts } from '../charts/traits.ts';
import { KI_STATS } from '../people/sheele.ts';
import { isAmong, skillKey } from '../skillNames.ts';
import { giftBonuses } from './giftBonuses.ts';
import { type Characteristic, CHARACTERISTICS, type CharacterSheet, RESISTANCES } from './sheet.ts';

export type TraitList = keyof typeof traitCharts;
type Trait = CharacterSheet['advantages'][string];

/** Floors come first, then sums, and then whatever halves or caps the result. */
const STEPS = ['floor', 'sum', 'scale'] as const;

interface Change {
  /** A number of the sheet, one of the `GROUPS`, or a circumstance. */
  to: string;
  step: (typeof STEPS)[number];
  apply(value: number): number;
  words: string;
  /** It names a skill, which the character has from then on. */
  grants?: boolean;
  /** Of the bonuses to one number that share this word, only the greatest counts. */
  unstacked?: string;
}

interface Effect {
  /** What the trait has to be told. */
  asks?: string;
  changes(held: { cp: number; on: string[]; level: number }): Change[];
}

export const PREY = 'Against the chosen prey';
export const LOVE = 'For or beside the great love';
const PRIMARY = ['Attack', 'Defence', 'Initiative'];

const SUMMONING = ['Summon', 'Control', 'Bind', 'Banish'];
const GROUPS = new Map<string, readonly string[]>([
  [
    'Social skills',
    [
      'Persuasion',
      'Intimidation',

      'Leadership',
      'Style',
      'Etiquette',
      'Trading',
      'Streetwise',
    ],
  ],
  ['Perceptive skills', ['Notice', 'Search', 'Track', 'Analysis']],
  ['Summoning abilities', SUMMONING],
  ['Physical resistances', RESISTANCES.slice(0, 3)],
  ['Resistances', RESISTANCES],
  ['Ki accumulations', KI_STATS.map((stat) => `${stat} accumulation`)],
]);
const SECONDARY = 'Secondary skills';

const add = (to: string, amount: number): Change => ({
  to,
  step: 'sum',
  apply: (value) => value + amount,
  words: formatSigned(amount),
});
const scale = (to: string, words: string, apply: Change['apply']): Change => ({
  to,
  step: 'scale',
  apply,
  words,
});
const halve = (to: string): Change => scale(to, 'halved', (value) => Math.floor(value / 2));
const fix = (to: string, score: number): Change => scale(to, `is ${score}`, () => score);
const skills = (on: string[], most: number, amount: number): Change[] =>
  on.slice(0, most).map((skill) => ({ ...add(skill, amount), grants: true }));
const unstacked = (word: string, changes: Change[]): Change[] =>
  changes.map((change) => ({ ...change, unstacked: word }));
const byCp = (cp: number, amounts: number[]): number =>
  amounts[Math.min(cp, amounts.length) - 1] ?? 0;

const statsIn = (on: string[]): Characteristic[] =>
  keysOf(CHARACTERISTICS).filter((stat) =>
    on.some((name) => [fold(stat), fold(CHARACTERISTICS[stat])].includes(fold(name))),
  );
const poolsIn = (on: string[]): string[] => KI_STATS.filter((stat) => statsIn(on).includes(stat));

const always = (...changes: Change[]): Effect => ({ changes: () => changes });
const talent = (stat: Characteristic): Effect => ({
  asks: `Two skills of ${stat}`,
  changes: ({ on }) => [add(`${stat} checks`, 3), ...skills(on, 2, 30)],
});

const EFFECTS: Record<string, Effect> = {
  Athlete: talent('AGI'),
  Brawny: talent('STR'),
  'Brilliant Mind': talent('INT'),
  'Powerful Soul': talent('POW'),
  Stubborn: talent('WP'),
  Talented: talent('DEX'),
  Beautiful: always(fix('Appearance', 9)),
  'Chosen Prey': { asks: 'A kind of creature', changes: ({ cp }) => [add(PREY, 5 * cp)] },
  'Class Master': {
    asks: 'A skill for each CP',
    changes: ({ cp, on, level }) => unstacked('class', skills(on, cp, 10 * level)),
  },
  'Gradual Martial Learning': { changes: ({ level }) => [add('Martial Knowledge', 5 * level)] },
  'Great Love': { asks: 'Who it is', changes: () => [add(LOVE, 20)] },
  Healthful: {
    asks: 'Blank, or “Resistances”',
    changes: ({ on }) => [
      add('CON checks', 3),
      on.some((name) => fold(name).includes('resist'))
        ? add('Physical resistances', 10)
        : add('Life Points', 30),
    ],
  },
  'Imperceptible Magic': { changes: ({ cp }) => [add('Hiding magic', byCp(cp, [40, 70, 100]))] },
  'Improved Spiritual Growth': {
    asks: 'Pools, or blank for all',
    changes({ cp, on, level }) {
      const pools = poolsIn(on).length > 0 ? poolsIn(on) : KI_STATS;
      return pools.map((stat) => add(`${stat} Ki`, Math.floor((12 * cp * level) / pools.length)));
    },
  },
  'Innate Ki Reserve': {
    asks: 'A pool for each CP',
    changes: ({ cp, on }) =>
      poolsIn(on)
        .slice(0, cp)
        .flatMap((stat) => [add(`${stat} Ki`, 10), add(`${stat} accumulation`, 2)]),
  },
  'Lord of the Beasts': {
    changes: ({ level }) => unstacked('beasts', [add('Summoning abilities', 5 * level)]),
  },
  'Master of the Beasts': {
    asks: 'A summoning ability',
    changes: ({ cp, on, level }) => unstacked('beasts', skills(on, 1, 5 * cp * level)),
  },
  Professional: {
    asks: 'A skill',
    changes({ cp, on }) {
      const least = byCp(cp, [25, 45, 60]);
      const apply = (value: number): number => Math.max(least, value);
      return on
        .slice(0, 1)
        .map((to) => ({ to, step: 'floor', apply, words: `at least ${least}`, grants: true }));
    },
  },
  'Supernatural Nature': { changes: ({ cp }) => [add('Magic Accumulation', cp > 2 ? 10 : 5)] },

  'Anti-Characteristic Roll': {
    asks: 'A characteristic',
    changes: ({ on }) =>
      statsIn(on)
        .slice(0, 1)
        .map((stat) => add(`${stat} checks`, -3)),
  },
  Antisocial: always(add('Social skills', -50)),
  'Combat Paralysis': always(add('First round of a fight', -40)),
  Degeneration: {
    changes: ({ cp }) => [fix('Regeneration', 0), ...(cp > 1 ? [add('Wounds a day', 15)] : [])],
  },
  Dense: always(add('Perceptive skills', -30), add('Resisting persuasion', -30)),
  'Empty Casket': always(fix('POW checks', 0)),
  'Extra Sensitive': always(scale('Damage taken', '+ a quarter', (lost) => Math.ceil(lost * 1.25))),
  Heavy: always(add('Movement', -1), add('Fatigue', -2)),
  Hemophilia: always(
    scale('Damage taken', '+ a tenth', (lost) => lost + Math.floor(lost / 10)),
    scale('Regeneration', 'at most 5', (value) => Math.min(5, value)),
  ),
  'Ki Blockage': always(fix('Ki a day', 0)),
  'Ki Bleeding': always(scale('Ki spent', '+ a half', (cost) => cost + Math.floor(cost / 2))),
  'Ki Hole': {
    asks: 'A pool',
    changes: ({ on }) =>
      poolsIn(on)
        .slice(0, 1)
        .flatMap((stat) => [fix(`${stat} Ki`, 0), fix(`${stat} accumulation`, 0)]),
  },
  'Ki Reduction': always(halve('Ki accumulations'), halve('Ki a day')),
  'Magician’s Folly': always(halve('Magic Accumulation'), halve('Magic Projection')),
  Predictable: always(add('Foes’ counters', 20)),
  Uneducated: always(add(SECONDARY, -10)),
  'Untrained Fighter': always(add('Attack', -50)),
  'Weak System': always(halve('Resistances')),
};

const effectOf = (list: TraitList, { name }: Trait, charts: Charts): Effect | undefined =>
  EFFECTS[charts.baseOf(traitCharts[list], name) ?? ''];

export const traitAsks = (list: TraitList, trait: Trait, charts: Charts): string | undefined =>
  effectOf(list, trait, charts)?.asks;

function changesOf(list: TraitList, trait: Trait, level: number, charts: Charts): Change[] {
  const named = (trait.on ?? '').split(',').flatMap((name) => name.trim() || []);
  const on = uniqBy(named, skillKey);
  return effectOf(list, trait, charts)?.changes({ cp: trait.cp, on, level }) ?? [];
}

/** Such as "AGI checks +3, Stealth +30". Empty for a trait that changes no number. */
export const traitWords = (list: TraitList, trait: Trait, level: number, charts: Charts): string =>
  changesOf(list, trait, level, charts)
    .map(({ to, words }) => `${to} ${words}`)
    .join(', ');

function allChanges(sheet: CharacterSheet, charts: Charts): (Change & { by: string })[] {
  const changes = keysOf(traitCharts).flatMap((list) =>
    Object.values(sheet[list]).flatMap((trait) =>
      changesOf(list, trait, sheet.level, charts).map((change) => ({ ...change, by: trait.name })),
    ),
  );
  const gifts = giftBonuses(sheet, charts).map(({ gift, to, amount }) => ({
    ...add(to, amount),
    by: gift,
  }));
  return sortBy([...changes, ...gifts], [({ step }) => STEPS.indexOf(step)]);
}

export const skillsGranted = (sheet: CharacterSheet, charts: Charts): string[] =>
  allChanges(sheet, charts).flatMap(({ to, grants }) => (grants ? to : []));

const isSecondary = (skill: string): boolean => !isAmong([...PRIMARY, ...SUMMONING], skill);

/** Adds a term for each trait that changes the number called `name`. */
export function withTraits(
  base: Figure,
  sheet: CharacterSheet,
  charts: Charts,
  { name = base.label, isSkill = false } = {},
): Figure {
  const result = { ...base, terms: [...base.terms] };
  const given = new Map<string, number>();
  for (const change of allChanges(sheet, charts)) {
    const names = GROUPS.get(change.to) ?? [change.to];
    const applies = change.to === SECONDARY ? isSkill && isSecondary(name) : isAmong(names, name);
    if (!applies) continue;
    const whole = change.apply(result.value) - result.value;
    const gain = change.unstacked ? Math.max(0, whole - (given.get(change.unstacked) ?? 0)) : whole;
    if (gain === 0) continue;
    if (change.unstacked) given.set(change.unstacked, whole);
    result.terms.push({ label: change.by, value: gain });
    result.value += gain;
  }
  return result;
}
