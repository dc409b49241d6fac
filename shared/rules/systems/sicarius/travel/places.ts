import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import { SICARIUS } from '../play/actor.ts';
import { type Located, realmSheet, stepsBetween } from '../sheets/realm.ts';
import { MAX_STEPS, type Route } from './route.ts';

export const GROUP = 'Crossing realms';

export type Site = Located & { name: string };

/** The realm where an entry stands. */
export function siteOf(world: World, entry: WorldEntry): Site {
  const realm = world.find(entry.realmId);
  if (!realm) throw new Refusal(`${entry.name} is in no realm. Give them a place first.`);
  const sheets = { [SICARIUS]: world.sheet(realm.id, SICARIUS, realmSheet) };
  return { ...realm, level: world.level(realm.id), sheets };
}

export interface Crossing {
  from: Site;
  to: Site;
  steps: Figure;
  route: Route;
  warnings: string[];
}

export function crossingOf(from: Site, to: Site): Crossing {
  const steps = stepsBetween(from, to);
  if (steps.value > MAX_STEPS) {
    const [far, most] = [formatNumber(steps.value), formatNumber(MAX_STEPS)];
    throw new Refusal(`${to.name} is ${far} steps away, and a crossing spans at most ${most}.`);
  }
  const route = { fromChaos: from.level ?? 0, toChaos: to.level ?? 0, steps: steps.value };
  const warnings = [from, to]
    .filter(({ level }) => level === null)
    .map(({ name }) => `${name} has no C/O level, so it counts as 0.`);
  return { from, to, steps, route, warnings };
}
