// Carries out what a combatant means to do, for the tracker and the simulator alike.
import type { Aiming } from '#shared/rules/encounter/aim.ts';
import {
  aimAttack,
  bestGuard,
  type Exchange,
  exchangeWith,
  findsOpening,
  resolveAttack,
  spendShot,
} from './attack.ts';
import { type Battle, distance, EFFORT } from './battle.ts';
import { breakFree, crush, untangle } from './holds.ts';
import type { Fighter } from './fighter.ts';
import { land, tryLuck, updateFate, wouldFell } from './harm.ts';
import { assaultInFight, holdMind, seizeMind } from './minds.ts';
import { finishCasting, releaseInFight, startCasting } from './magic.ts';
import type { Power } from './powers.ts';
import type { Attack } from './profile.ts';
import { farthest } from './turnOrder.ts';
import type { Reaction } from './state.ts';

const BASH_COUNTER_DF = 10;

export type PlainMove = 'breakFree' | 'untangle' | 'holdMind' | 'finishCasting' | 'leave' | 'wait';

export type Intent =
  | { move: 'attack'; target: Fighter; attack: Attack }
  | { move: 'psi' | 'seizeMind' | 'crush' | 'bind'; target: Fighter }
  | { move: 'power'; target: Fighter; power: Power }
  | { move: 'advance'; target: Fighter; feet: number }
  | { move: PlainMove };

/**
 * The one they were fighting, or else the nearest, those in sight first, and of those the one with
 * the fewest attackers. A side that gangs up goes by the life that is left instead.
 */
export function foeOf(battle: Battle, fighter: Fighter): Fighter | undefined {
  const gangsUp = fighter.conduct.tactics === 'focus';
  const last = battle.find(fighter.own.foe);
  if (!gangsUp && last?.fate === 'up' && last.side !== fighter.side) return last;
  const beset: number[] = [];
  for (const { own, fate } of battle.fighters)
    if (fate === 'up') beset[own.foe] = (beset[own.foe] ?? 0) + 1;
  let [best, least]: [Fighter | undefined, number] = [undefined, Infinity];
  for (const foe of battle.fighters) {
    if (foe.fate !== 'up' || foe.side === fighter.side) continue;
    const appeal = gangsUp ? foe.left('LIF') : (beset[foe.id] ?? 0);
    const rank = Math.floor(distance(fighter, foe) / 10) * 1e12 + 1000 * appeal + foe.own.tie;
    if (rank >= least) continue;
    const seen = battle.ground.sees(fighter, foe) ? rank : rank + 1e15;
    if (seen < least) [best, least] = [foe, seen];
  }
  return best;
}

/** The feet that one action covers. */
export function stride(battle: Battle, fighter: Fighter): number {
  const most = farthest(battle, fighter);
  const anAction = Math.ceil(most / fighter.actions(fighter.ready?.QM ?? 0));
  return Math.max(0, Math.min(anAction, most - fighter.own.moved));
}

export function attackInTurn(battle: Battle, exchange: Exchange, aiming?: Aiming): void {
  const { attacker, target, attack } = exchange;
  attacker.own.foe = target.id;
  battle.spend(attacker, attack.weapon.style === 'MIS' ? EFFORT.half : EFFORT.full, attack.QM);
  if (attack.weapon.slot === 'ranged') spendShot(battle, attacker);
  if (attack.weapon.across === 0) return resolveAttack(battle, exchange);
  const { caught } = aimAttack(battle, exchange, aiming);
  if (caught.length === 0)
    battle.say?.(`The ${attack.weapon.name} of ${attacker.name} catches no one.`);
  for (const one of caught) resolveAttack(battle, exchangeWith(battle, exchange, one));
}

/** Negative feet lead away from the target. */
export function walk(battle: Battle, fighter: Fighter, toward: Fighter, feet: number): void {
  const standing = battle.ground.map && battle.fighters.filter(({ fate }) => fate === 'up');
  const covered = battle.ground.walk(fighter, toward, feet, standing);
  fighter.own.moved += covered;
  battle.spend(fighter, EFFORT.none);
  battle.say?.(
    `${fighter.name} moves ${covered} feet, and is ${distance(fighter, toward)} feet from ${toward.name}.`,
  );
}

export function returnExchange(
  battle: Battle,
  reaction: Exclude<Reaction, { kind: 'luck' }>,
): Exchange | undefined {
  const [attacker, target] = [battle.get(reaction.who), battle.get(reaction.against)];
  const attack = attacker.profile.attacks[reaction.attack];
  const DF = reaction.kind === 'counter' ? BASH_COUNTER_DF : 0;
  const guard = bestGuard(battle, target, 'MEL');
  return attack && { attacker, target, attack, DF, guard, isReturn: true };
}

/** Answers the first reaction. */
export function react(battle: Battle, takesIt: boolean): void {
  const reaction = battle.state.reactions.shift();
  if (reaction?.kind === 'luck')
    return (takesIt ? tryLuck : land)(battle, battle.get(reaction.who), reaction.blow);
  const exchange = reaction && takesIt && returnExchange(battle, reaction);
  if (!exchange) return;
  if (reaction.kind !== 'riposte' || findsOpening(battle, exchange.attacker, exchange.target))
    resolveAttack(battle, exchange);
}

export function wouldTake(battle: Battle, reaction: Reaction): boolean {
  const who = battle.get(reaction.who);
  if (reaction.kind === 'luck') return wouldFell(who, reaction.blow);
  return reaction.kind !== 'regrapple' || who.conduct.tactics === 'grapple';
}

function callOn(battle: Battle, fighter: Fighter, { source }: Power, target: Fighter): void {
  const link = target === fighter ? 100 : battle.rules.link;
  if (typeof source !== 'number') return releaseInFight(battle, fighter, source, [target], link);
  startCasting(battle, fighter, { spell: source, target: target.id, link, preparation: 0 });
}

export function bindWounds(battle: Battle, patient: Fighter): void {
  patient.own.bleeding = 0;
  battle.say?.(`The wounds of ${patient.name} are bound.`);
}

export function carryOut(battle: Battle, fighter: Fighter, intent: Intent): void {
  switch (intent.move) {
    case 'attack': {
      const { target, attack } = intent;
      const guard = bestGuard(battle, target, attack.weapon.style);
      const exchange = { attacker: fighter, target, attack, guard, DF: 0, isReturn: false };
      return attackInTurn(battle, exchange);
    }
    case 'psi':
      return assaultInFight(battle, fighter, intent.target, 'LIF', battle.rules.link);
    case 'seizeMind':
      return seizeMind(battle, fighter, intent.target, battle.rules.link);
    case 'power':
      return callOn(battle, fighter, intent.power, intent.target);
    case 'crush':
      battle.spend(fighter, EFFORT.full);
      return crush(battle, fighter, intent.target);
    case 'bind':
      battle.spend(fighter, EFFORT.none);
      return bindWounds(battle, intent.target);
    case 'leave':
      fighter.own.gone = !fighter.own.gone;
      return updateFate(battle, fighter);
    case 'advance':
      return walk(battle, fighter, intent.target, intent.feet);
    case 'holdMind':
      return holdMind(battle, fighter);
    case 'finishCasting':
      return finishCasting(battle, fighter);
    case 'breakFree':
      battle.spend(fighter, EFFORT.full);
      return breakFree(battle, fighter);
    case 'untangle':
      untangle(battle, fighter, fighter);
      return battle.spend(fighter, EFFORT.full);
    case 'wait':
      return battle.spend(fighter, EFFORT.none);
  }
}
