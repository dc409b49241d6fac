import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { figure } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';

export const SPHERES = ['Time', 'Matter', 'Space', 'Mind'] as const;
export type Sphere = (typeof SPHERES)[number];

const OPPOSITE: Record<Sphere, Sphere> = {
  Time: 'Space',
  Space: 'Time',
  Mind: 'Matter',
  Matter: 'Mind',
};

const rank = z.enum(['primary', 'secondary', 'minorOpposing', 'majorOpposing']);
export type SphereRank = z.infer<typeof rank>;

/** The share is both the percentage of solar-ka and the skill points of the sphere. */
export const SPHERE_RANKS: Record<SphereRank, { name: string; share: number }> = {
  primary: { name: 'primary', share: 100 },
  secondary: { name: 'secondary', share: 75 },
  minorOpposing: { name: 'minor opposing', share: 50 },
  majorOpposing: { name: 'major opposing', share: 25 },
};

export const solarKa = wholeNumber('Solar-ka', 0, 999).meta({ title: 'Solar-ka' });

export function secondariesFor(primary: Sphere): Sphere[] {
  return SPHERES.filter((sphere) => sphere !== primary && sphere !== OPPOSITE[primary]);
}

/** Strongest first. A secondary that the primary rules out gives way to the first that it allows. */
export function rankSpheres(primary: Sphere, wanted: Sphere): [Sphere, SphereRank][] {
  const allowed = secondariesFor(primary);
  const secondary = allowed.includes(wanted) ? wanted : (allowed[0] as Sphere);
  return [
    [primary, 'primary'],
    [secondary, 'secondary'],
    [OPPOSITE[secondary], 'minorOpposing'],
    [OPPOSITE[primary], 'majorOpposing'],
  ];
}

export const strength = defineRule({
  name: 'solar.strength',
  title: 'Strength in a sphere',
  section: 'Spheres',
  input: z.strictObject({ solarKa, sphere: rank }),
  run(given) {
    const { name, share } = SPHERE_RANKS[given.sphere];
    return {
      strength: figure(
        'Strength',
        Math.round((given.solarKa * share) / 100),
        `Solar-ka × the share of a ${name} sphere, to the nearest`,
        { 'Solar-ka': given.solarKa, 'Share in percent': share },
      ),
    };
  },
});
