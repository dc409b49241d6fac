import type { Figure, Term } from '#shared/rules/figure.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { CT } from '../charts/play.ts';
import { channel } from '../formulas/occult.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { Actor } from './actor.ts';

export const OPENING_POW = 30;

export const sendingCost = (pow: number): number => Math.floor(1.5 * pow);

/** What goes through: five times the margin at most, and no more than the budget pays for. */
export function sendable(margin: number, wanted: number, budget: number): number {
  return Math.max(0, Math.min(5 * margin, wanted, Math.floor(budget / 1.5)));
}

export function channelChance(
  actor: Actor,
  to: WorldEntry,
  link: number,
  seen: boolean,
  more: Term[] = [],
): Figure {
  const { difficulty } = channel.run({
    link,
    seen,
    sameRealm: to.realmId === null || to.realmId === actor.entry.realmId,
    fromChaos: actor.level ?? 0,
    toChaos: actor.world.level(to.id) ?? 0,
  });
  return { ...actor.chance('Channel', [...difficulty.terms, ...more]), section: '8.0911' };
}

export interface Channelling {
  chance: Figure;
  /** Books the roll, the time and the sender's POW. Gives what gets through, or undefined on a failure. */
  open(dice: Roller, against?: Term[]): number | undefined;
}

/** The sender keeps 1 POW back, to stay conscious. */
export function planChannel(
  actor: Actor,
  to: WorldEntry,
  given: { link: number; seen: boolean; wanted: number },
): Channelling {
  const { link, seen, wanted } = given;
  actor.ready('Channel', OPENING_POW + 1);
  if (!seen && link === 0) throw new Refusal(`${actor.name} has to see ${to.name} or have a Link.`);
  return {
    chance: channelChance(actor, to, link, seen),
    open(dice, against) {
      const margin = actor.attempt(dice, channelChance(actor, to, link, seen, against), 'Channel');
      actor.world.pass(CT * dice.roll('CT to open it', 10));
      if (margin < 0) {
        actor.payForFailure(dice);
        return undefined;
      }
      const sent = sendable(margin, wanted, actor.pow - OPENING_POW - 1);
      actor.spend(OPENING_POW + sendingCost(sent));
      return sent;
    },
  };
}
