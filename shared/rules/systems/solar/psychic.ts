import { z } from 'zod';
import { requiredText, wholeNumber } from '#shared/values.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { rowsOf } from '#shared/rules/rows.ts';
import { instant } from '#shared/model/instant.ts';
import { skillPoints } from './check.ts';
import { allPowers, type Power } from './powers.ts';
import {
  rankSpheres,
  solarKa,
  type Sphere,
  SPHERES,
  type SphereRank,
  SPHERE_RANKS,
  strength,
} from './spheres.ts';

export const SOLAR = 'solar';

export const timedPower = { power: requiredText('A power'), until: instant };

export const psychicSheet = z.looseObject({
  solarKa: solarKa.default(10),
  CON: wholeNumber('CON', 0, 999).default(10),
  primary: z.enum(SPHERES).default('Mind'),
  secondary: z.enum(SPHERES).default('Space'),
  /** By the name of the power. */
  skills: z.record(z.string(), skillPoints).default({}),
  auraSpent: wholeNumber('Spent Aura', 0, 1_000_000).default(0),
  running: rowsOf(timedPower, 'running powers'),
});
export type Psychic = z.infer<typeof psychicSheet>;

export interface SphereOfPsychic {
  sphere: Sphere;
  rank: SphereRank;
  strength: Figure;
  pointsLeft: Figure;
  powers: Power[];
}

export function spheresOf(psychic: Psychic, charts: Charts): SphereOfPsychic[] {
  const known = allPowers(charts);
  return rankSpheres(psychic.primary, psychic.secondary).map(([sphere, rank]) => {
    const powers = known.filter((power) => power.sphere === sphere);
    const { name, share } = SPHERE_RANKS[rank];
    const own = strength.run({ solarKa: psychic.solarKa, sphere: rank }).strength;
    return {
      sphere,
      rank,
      powers,
      strength: { ...own, label: `Strength in ${sphere}` },
      pointsLeft: sumOf(`Points left in ${sphere}`, "The sphere's skill points − those spread", [
        { label: `A ${name} sphere`, value: share },
        ...powers
          .map((power) => ({ label: power.name, value: -skillIn(psychic, power.name) }))
          .filter(({ value }) => value < 0),
      ]),
    };
  });
}

export function skillIn({ skills }: Psychic, power: string): number {
  return Object.hasOwn(skills, power) ? (skills[power] ?? 0) : 0;
}

export function fullAura({ CON }: Psychic): Figure {
  return figure('Full Aura', CON, 'Equal to CON; a point returns each hour', { CON });
}

export function auraLeft({ CON, auraSpent }: Psychic): Figure {
  return sumOf('Aura left', 'CON − what is spent', { CON, Spent: -auraSpent });
}

export function overspending(psychic: Psychic, charts: Charts): string[] {
  return spheresOf(psychic, charts)
    .filter(({ pointsLeft }) => pointsLeft.value < 0)
    .map(({ sphere, rank, pointsLeft }) => {
      const { share } = SPHERE_RANKS[rank];
      return `The powers of ${sphere} hold ${share - pointsLeft.value} skill points of ${share}.`;
    });
}
