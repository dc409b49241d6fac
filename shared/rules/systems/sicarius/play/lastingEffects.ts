// Spells and conditions that stay on a character, item or place until a set time.
import type { Term } from '#shared/rules/figure.ts';
import type { WorldEntry, WorldAtHand } from '#shared/rules/world/world.ts';
import type { LastingEffect } from '../sheets/playFields.ts';

export interface Bearer {
  lasting?: Record<string, LastingEffect>;
}

export function addEffect(bearer: Bearer, cause: string, effect: LastingEffect): void {
  bearer.lasting = { ...bearer.lasting, [cause]: effect };
}

/** What a bearer's effects take off a roll made against them. */
export function hindrances(bearer: Bearer, kind: 'cloak' | 'guard'): Term[] {
  return Object.values(bearer.lasting ?? {}).flatMap((effect) =>
    effect[kind] ? { label: effect.name, value: -effect[kind] } : [],
  );
}

export const isAsleep = ({ lasting }: Bearer): boolean => lasting?.poison !== undefined;

export const lostToTorture = ({ lasting }: Bearer): number => 0 - (lasting?.torture?.bonus ?? 0);

/** Infinity when nothing ends. */
export function firstEnd({ lasting }: Bearer): number {
  let end = Infinity;
  for (const cause in lasting) end = Math.min(end, lasting[cause]?.until ?? Infinity);
  return end;
}

export function expire(
  bearer: Bearer,
  { world, self }: { world: WorldAtHand; self: WorldEntry },
): void {
  if (firstEnd(bearer) > world.now) return;
  const left = Object.entries(bearer.lasting ?? {}).filter(([, { name, until = Infinity }]) => {
    if (until <= world.now) world.tell({ about: self.id, text: `${name} has ended.` });
    return until > world.now;
  });
  bearer.lasting = left.length > 0 ? Object.fromEntries(left) : undefined;
}
