// What an attack of the mind does to the course of a fight.
import { sumBy } from 'es-toolkit';
import { CT } from '../charts/play.ts';
import { assault, assaultTerms, type Contact, contestMinds, reachMind } from '../play/minds.ts';
import { Arena } from './arena.ts';
import { type Battle, EFFORT, meanMargin } from './battle.ts';
import type { Fighter } from './fighter.ts';
import { breakConcentration, followUp, releaseMinds, updateFate } from './harm.ts';

/** The tactics keep this much POW back, since a bad failure costs up to 100. */
export const POW_IN_RESERVE = 100;

export function contactOf(
  battle: Battle,
  fighter: Fighter,
  target: Fighter,
  link = battle.rules.link,
): Contact {
  const arena = new Arena(battle, fighter);
  return { actor: arena.actorOf(fighter), target: arena.actorOf(target), link };
}

/** The mean damage of a turn of PSI Assaults, for one whose chance at DF 0 is given. */
export function assaultWorth(
  { ground, rules }: Battle,
  fighter: Fighter,
  target: Fighter,
  chance: number,
): number {
  if (fighter.left('POW') <= POW_IN_RESERVE) return 0;
  if (!ground.reaches(fighter, target, fighter.profile.stats.SP)) return 0;
  target.assaultDF ??= sumBy(
    assaultTerms(rules.link, target.profile.stats.SP, target.sheet),
    ({ value }) => value,
  );
  return 2 * meanMargin(chance + target.assaultDF) * fighter.actions(rules.QM.psi);
}

export function assaultInFight(
  battle: Battle,
  fighter: Fighter,
  target: Fighter,
  pool: 'LIF' | 'POW',
  link: number,
): void {
  fighter.own.foe = target.id;
  battle.spend(fighter, EFFORT.half, battle.rules.QM.psi);
  battle.say?.(`${fighter.name} assaults the ${pool} of ${target.name}.`);
  followUp(battle, [target], () =>
    assault(contactOf(battle, fighter, target, link), pool, battle.dice),
  );
  updateFate(battle, fighter);
}

export function seizeMind(battle: Battle, fighter: Fighter, target: Fighter, link: number): void {
  battle.spend(fighter, EFFORT.half, battle.rules.QM.mind);
  battle.say?.(`${fighter.name} reaches for the mind of ${target.name}.`);
  if (!reachMind(contactOf(battle, fighter, target, link), battle.dice))
    return updateFate(battle, fighter);
  breakConcentration(battle, target);
  if (target.own.mindWith) releaseMinds(battle, target);
  fighter.own.mindWith = target.id;
  target.own.mindWith = fighter.id;
  holdMind(battle, fighter);
}

/** Whoever wins the turn's contest holds the other. */
export function holdMind(battle: Battle, fighter: Fighter): void {
  const other = battle.get(fighter.own.mindWith);
  const { actor, target } = contactOf(battle, fighter, other);
  const lead = contestMinds(actor, target, battle.dice);
  const [holder, held] = lead > 0 ? [fighter, other] : [other, fighter];
  holder.own.holdsMind = true;
  held.own.holdsMind = false;
  held.own.casting = holder.own.casting = undefined;
  holder.own.next = battle.pulse + CT;
  battle.say?.(
    `${holder.name} wins by ${Math.abs(lead)}, and holds the mind of ${held.name} for a turn.`,
  );
  for (const one of [holder, held]) {
    one.own.effort ||= EFFORT.half;
    updateFate(battle, one);
  }
}
