// How a side behaves when nobody at the table chooses its moves.

export interface Policy {
  label: string;
  /** What it means, in plain words. */
  about: string;
}

export const MORALES = {
  fearless: { label: 'Fight to the end', about: 'Nobody flees.' },
  steady: { label: 'Flee when hurt', about: 'Each flees at a third of their life or less.' },
  shaky: {
    label: 'Break easily',
    about: 'Each flees at half their life or less, or once half their side is out.',
  },
} satisfies Record<string, Policy>;
export type Morale = keyof typeof MORALES;

export interface Conduct {
  side: string;
  /** One of the mode's `tactics`. Any other counts as `spread`, which every mode has. */
  tactics: string;
  morale: Morale;
}

export function conductOf({ sides = [] }: { sides?: Conduct[] }, side: string): Conduct {
  return sides.find((one) => one.side === side) ?? { side, tactics: 'spread', morale: 'fearless' };
}

export const GANG_UP: Policy = {
  label: 'Gang up',
  about: 'All go for the foe who has the least life left.',
};

/** What morale, and the choice of a target or a patient, need to know of a fighter. */
export interface Vitals {
  side: string;
  life: number;
  fullLife: number;
  /** Neither fallen nor fled. */
  stands: boolean;
}

export function wouldFlee<Fighter>(
  morale: Morale,
  fighter: Fighter,
  all: Fighter[],
  vitalsOf: (one: Fighter) => Vitals,
): boolean {
  if (morale === 'fearless') return false;
  const { side, life, fullLife } = vitalsOf(fighter);
  if (morale === 'steady') return 3 * life <= fullLife;
  const friends = all.map(vitalsOf).filter((one) => one.side === side);
  return (
    2 * life <= fullLife || 2 * friends.filter(({ stands }) => stands).length <= friends.length
  );
}

/** The friend who is worst off, of those who are below half their life. */
export function patientOf<Fighter>(
  side: string,
  all: Fighter[],
  vitalsOf: (one: Fighter) => Vitals,
): Fighter | undefined {
  let [patient, least]: [Fighter | undefined, number] = [undefined, 0.5];
  for (const one of all) {
    const vitals = vitalsOf(one);
    const share = vitals.life / vitals.fullLife;
    if (vitals.side === side && share < least) [patient, least] = [one, share];
  }
  return patient;
}

export const leavingLabel = (gone?: boolean): string =>
  gone ? 'Rejoin the fight' : 'Flee or yield';

export const describeLeaving = ({ name, own }: { name: string; own: { gone?: boolean } }): string =>
  `${name} ${own.gone ? 'leaves' : 'is back in'} the fight.`;
