import type { Figure, Term } from '../../figure.ts';
import type { Thing } from '../../world/world.ts';
import { channel } from '../occult.ts';
import type { Actor } from './actor.ts';

export const OPENING_POW = 30;

export const sendingCost = (pow: number): number => Math.floor(1.5 * pow);

/** What goes through: five times the margin at most, and no more than the budget pays for. */
export function sendable(margin: number, wanted: number, budget: number): number {
  return Math.max(0, Math.min(5 * margin, wanted, Math.floor(budget / 1.5)));
}

export function channelChance(
  actor: Actor,
  to: Thing,
  link: number,
  seen: boolean,
  more: Term[] = [],
): Figure {
  const { difficulty } = channel.run({
    link,
    seen,
    sameRealm: to.realmId === null || to.realmId === actor.thing.realmId,
    fromChaos: actor.level ?? 0,
    toChaos: actor.world.level(to.id) ?? 0,
  });
  return { ...actor.chance('Channel', [...difficulty.terms, ...more]), section: '8.0911' };
}
