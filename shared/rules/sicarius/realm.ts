import { z } from 'zod';
import type { Realm } from '../../model/entry.ts';
import { type Figure, sumOf } from '../figure.ts';
import type { SheetType } from '../system.ts';
import { appearanceSteps, realmSteps } from './crossing.ts';
import { chaosTerm } from './occult.ts';

const realmSheet = z.looseObject({
  /** By the other realm's id. A pair is stored once, on the realm with the lower id. */
  appearance: z.record(z.string(), appearanceSteps).default({}),
});
export type RealmSheet = z.infer<typeof realmSheet>;

export const realmSheetType: SheetType<RealmSheet> = {
  schema: realmSheet,
  describe: () => 'appearance steps',
};

const DEEP_CHAOS = 40;

export function leaning(level: number | null): string {
  if (level === null) return 'Unset';
  if (level === 0) return 'Balance';
  if (level >= DEEP_CHAOS) return 'Deep Chaos';
  return level > 0 ? 'Chaos' : 'Order';
}

/** What those born at a level are, and the ward that keeps them out. */
export function natureOf(level: number | null): { side: string; ward: string } | undefined {
  if (!level) return undefined;
  return level > 0 ? { side: 'Chaos', ward: 'Unity' } : { side: 'Order', ward: 'Mutari' };
}

export function occultModifier(level: number | null): Figure {
  const text = 'Added once to every occult roll made here; Shift subtracts it instead';
  return { ...sumOf('Occult modifier', text, chaosTerm(level)), section: '8.09' };
}

export function pairKeeper(one: Realm, another: Realm): [keeper: Realm, other: Realm] {
  return one.id < another.id ? [one, another] : [another, one];
}

function setAppearance(one: Realm, another: Realm): number | undefined {
  const [keeper, other] = pairKeeper(one, another);
  return (keeper.sheets.sicarius as RealmSheet | undefined)?.appearance[other.id];
}

export function defaultAppearance({ details: one }: Realm, { details: another }: Realm): number {
  if (one.techLevel === undefined || another.techLevel === undefined) return 0;
  return Math.abs(one.techLevel - another.techLevel);
}

export function stepsBetween(one: Realm, another: Realm): Figure {
  return realmSteps.run({
    fromChaos: one.level ?? 0,
    toChaos: another.level ?? 0,
    appearanceSteps: setAppearance(one, another) ?? defaultAppearance(one, another),
  }).steps;
}
