import { z } from 'zod';
import type { Realm } from '#shared/model/entry.ts';
import { type Figure, sumOf } from '#shared/rules/figure.ts';
import { rekeyed } from '#shared/rules/sheetParts.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { DEEP_CHAOS } from '../charts/levels.ts';
import { appearanceSteps, realmSteps } from '../formulas/crossing.ts';
import { chaosTerm } from '../formulas/occult.ts';

/** The Tech Level of a realm that names none. */
export const USUAL_TECH = 30;

export const realmSheet = z.looseObject({
  /** By the other realm's id. A pair is stored once, on either of the two. */
  appearance: z.record(z.string(), appearanceSteps).default({}),
});
export type RealmSheet = z.infer<typeof realmSheet>;

export const realmSheetType: SheetType<RealmSheet> = {
  schema: realmSheet,
  describe: () => 'appearance steps',
  renumber(sheet, newId) {
    sheet.appearance = rekeyed(sheet.appearance, newId);
  },
};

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

/** What distances are worked out from. */
export type Located = Pick<Realm, 'id' | 'level' | 'details' | 'sheets'>;

function storedOn(owner: Located, other: Located): number | undefined {
  return (owner.sheets.sicarius as RealmSheet | undefined)?.appearance[other.id];
}

/** The realm that holds the pair's appearance steps, or that will. */
export function pairOwner(one: Located, another: Located): [owner: Located, other: Located] {
  const [older, newer] = one.id < another.id ? [one, another] : [another, one];
  return storedOn(newer, older) === undefined ? [older, newer] : [newer, older];
}

export function defaultAppearance(
  { details: one }: Located,
  { details: another }: Located,
): number {
  if (one.techLevel === undefined || another.techLevel === undefined) return 0;
  return Math.abs(one.techLevel - another.techLevel);
}

export function stepsBetween(one: Located, another: Located): Figure {
  return realmSteps.run({
    fromChaos: one.level ?? 0,
    toChaos: another.level ?? 0,
    appearanceSteps: storedOn(...pairOwner(one, another)) ?? defaultAppearance(one, another),
  }).steps;
}
