import { clamp } from 'es-toolkit';
import { z } from 'zod';
import { type Figure, figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { amount, oneOf, signed, whole } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';

const rule = rulesIn('Social Combat');

export const ATTACKS = ['Persuasion', 'Intimidation'] as const;

interface Weapon {
  damage: number;
  speed: number;
  only?: (typeof ATTACKS)[number];
}
const WEAPON_TABLE = {
  Logos: { damage: 50, speed: 20 },
  Pathos: { damage: 70, speed: 0 },
  Ethos: { damage: 40, speed: 10 },
  Threat: { damage: 100, speed: 0, only: 'Intimidation' },
  Seduction: { damage: 20, speed: 30, only: 'Persuasion' },
  Flattery: { damage: 70, speed: 20, only: 'Persuasion' },
  'Ad Hominem': { damage: 10, speed: 40 },
  Lying: { damage: 80, speed: 20 },
  Ultimatum: { damage: 0, speed: 0 },
} as const;
export type WeaponName = keyof typeof WEAPON_TABLE;
export const WEAPONS: Record<WeaponName, Weapon> = WEAPON_TABLE;
export const weapon = oneOf('Weapon', keysOf(WEAPONS));

/** In %, of the damage. */
const DEFENCES = {
  Composure: { personal: 50, audience: 150 },
  Etiquette: { personal: 150, audience: 50 },
};
export type Defence = keyof typeof DEFENCES;
export const defence = oneOf('Defence', keysOf(DEFENCES));

/** The least share of social LP for each, in %. Opposition is positive. */
const MOODS = {
  Unmoving: 100,
  Hostile: 75,
  Stubborn: 50,
  Disagreeable: 1,
  Neutral: 0,
  Agreeable: -1,
  Favorable: -50,
  Encouraging: -75,
  Zealous: -100,
};
export type Mood = keyof typeof MOODS;
export const mood = oneOf('Mood', keysOf(MOODS));
export const CONVINCED_AT = 75;

export const isExtreme = (name: Mood | undefined): boolean =>
  name === 'Unmoving' || name === 'Zealous';

export function allows(share: number, name: Mood): boolean {
  return name === 'Neutral' ? Math.abs(share) <= 10 : share / MOODS[name] >= 1;
}

const STRONGEST_FIRST: Mood[] = [
  'Neutral',
  'Hostile',
  'Encouraging',
  'Stubborn',
  'Favorable',
  'Disagreeable',
  'Agreeable',
];

/** The extremes are only ever chosen. */
export const moodAt = (share: number): Mood =>
  STRONGEST_FIRST.find((name) => allows(share, name)) ?? 'Neutral';

const STEPS = [-75, -50, -11, 0, 11, 50, 75];

/** The share at which the mood so many steps away begins. */
export function stepped(share: number, steps: number): number {
  const from = STEPS.findIndex((bound) => moodAt(bound) === moodAt(share));
  const to = STEPS[clamp(from + steps, 0, STEPS.length - 1)] as number;
  return steps > 0 ? Math.max(share, to) : Math.min(share, to);
}

/** The core book has the real table; this stands in when nothing is typed. */
export function damagePercent(margin: number, typed?: number): Term {
  const value = typed ?? Math.max(0, 10 * Math.floor(margin / 10));
  return { label: 'Damage %', value, ...(typed === undefined && { house: true }) };
}

export function socialDamage(
  used: WeaponName,
  percent: Term,
  against?: Defence,
): Record<'personal' | 'audience', Figure> {
  const shares = against ? DEFENCES[against] : { personal: 100, audience: 100 };
  const dealt = (label: string, share: number): Figure =>
    figure(
      label,
      Math.floor((WEAPONS[used].damage * percent.value * share) / 10_000),
      'Weapon × damage % × the share that gets through',
      [
        { label: used, value: WEAPONS[used].damage },
        percent,
        { label: `${against ?? 'No defence'}, in %`, value: share },
      ],
    );
  return {
    personal: dealt('Damage', shares.personal),
    audience: dealt('Damage to the audience', used === 'Flattery' ? 0 : shares.audience),
  };
}

export const rallyDc = (sideSize: number): Figure =>
  sumOf('DC to rally', '80 + 10 for each on the side', { Base: 80, 'The side': 10 * sideSize });

export const covertDc = (listeners: number): Figure =>
  sumOf('Stealth DC for a bribe', '140 + 10 for each listener', {
    Base: 140,
    Listeners: 10 * listeners,
  });

export const socialRules = [
  rule({
    name: 'anima.social.damage',
    title: 'Social combat: a hit',
    input: z.strictObject({ weapon, defence, percent: amount('Damage %') }),
    run: (given) => socialDamage(given.weapon, damagePercent(0, given.percent), given.defence),
  }),
  rule({
    name: 'anima.social.mood',
    title: 'Social combat: mood',
    input: z.strictObject({
      current: signed('Social LP (agreement below 0)'),
      full: whole('Full social LP', 1, 1_000_000),
    }),
    run({ current, full }) {
      const share = (100 * current) / full;
      return {
        mood: figure('Strongest mood', moodAt(share), 'By the share of social LP', {
          'Share in %': Math.round(share),
        }),
      };
    },
  }),
];
