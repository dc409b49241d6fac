// What a combatant does when nobody says otherwise. The tracker suggests it and the simulator does it.
import type { Aiming } from '#shared/rules/encounter/aim.ts';
import { assaultChance } from '../play/minds.ts';
import {
  aimAttack,
  exchangeWith,
  spendShot,
  bestGuard,
  type Exchange,
  findsOpening,
  multiplierOf,
  resolveAttack,
} from './attack.ts';
import { type Battle, distance, EFFORT, meanMargin } from './battle.ts';
import { breakFree, untangle } from './holds.ts';
import type { Choice, Fighter } from './fighter.ts';
import { land, tryLuck, wouldFell } from './harm.ts';
import { assaultInFight, canAssault, contactOf, holdMind } from './minds.ts';
import { bestWeb, finishCasting, type HeldWeb, releaseInFight } from './magic.ts';
import type { Attack } from './profile.ts';
import { farthest } from './turnOrder.ts';
import type { Reaction } from './state.ts';

const BASH_COUNTER_DF = 10;

export type PlainMove = 'breakFree' | 'untangle' | 'holdMind' | 'finishCasting' | 'wait';

export type Intent =
  | { move: 'attack'; target: Fighter; attack: Attack }
  | { move: 'psi'; target: Fighter }
  | { move: 'web'; target: Fighter; web: HeldWeb }
  | { move: 'advance'; target: Fighter; feet: number }
  | { move: PlainMove };

/** The one they were fighting, or else the nearest, and of those the one with the fewest attackers. */
export function foeOf(battle: Battle, fighter: Fighter): Fighter | undefined {
  const last = battle.find(fighter.own.foe);
  if (last?.fate === 'up' && last.side !== fighter.side) return last;
  const beset: number[] = [];
  for (const { own, fate } of battle.fighters)
    if (fate === 'up') beset[own.foe] = (beset[own.foe] ?? 0) + 1;
  let [best, least]: [Fighter | undefined, number] = [undefined, Infinity];
  for (const foe of battle.fighters) {
    if (foe.fate !== 'up' || foe.side === fighter.side) continue;
    const rank =
      Math.floor(distance(fighter, foe) / 10) * 1e6 + 1000 * (beset[foe.id] ?? 0) + foe.own.tie;
    if (rank < least) [best, least] = [foe, rank];
  }
  return best;
}

/** The feet that one action covers. */
export function stride(battle: Battle, fighter: Fighter): number {
  const most = farthest(battle, fighter);
  const anAction = Math.ceil(most / fighter.actions(fighter.ready?.QM ?? 0));
  return Math.max(0, Math.min(anAction, most - fighter.own.moved));
}

/** Each way to attack is worth its mean damage in a turn. */
function bestAttack(fighter: Fighter, feet: number): Choice {
  const best: Choice = { feet, attack: undefined, worth: 0 };
  for (const attack of fighter.profile.attacks) {
    const { weapon, chance, QM } = attack;
    if (weapon.DM.value === 0 || weapon.feet < feet || !fighter.canUse(weapon)) continue;
    const worth =
      (meanMargin(chance.value) + 1) * multiplierOf(fighter, weapon) * fighter.actions(QM);
    if (worth <= best.worth) continue;
    best.attack = attack;
    best.worth = worth;
  }
  return best;
}

export function intentOf(battle: Battle, fighter: Fighter): Intent {
  const { own } = fighter;
  if (own.holdsMind) return { move: 'holdMind' };
  if (own.casting) return { move: 'finishCasting' };
  if (own.heldBy) return { move: 'breakFree' };
  if (fighter.isEntangled) return { move: 'untangle' };
  const target = foeOf(battle, fighter);
  if (!target) return { move: 'wait' };

  // Nothing reaches a foe behind a wall.
  const feet = battle.ground.sees(fighter, target) ? distance(fighter, target) : Infinity;
  if (fighter.choice?.feet !== feet) fighter.choice = bestAttack(fighter, feet);
  const { attack, worth } = fighter.choice;
  const web = fighter.hasWebs ? bestWeb(battle, fighter, target) : undefined;
  const psi = canAssault(fighter, target)
    ? 2 *
      meanMargin(assaultChance(contactOf(battle, fighter, target)).value) *
      fighter.actions(battle.rules.QM.psi)
    : 0;
  if (web && web.worth > Math.max(worth, psi)) return { move: 'web', target, web };
  if (psi > worth) return { move: 'psi', target };
  if (attack) return { move: 'attack', target, attack };
  const step = Math.min(stride(battle, fighter), feet - (fighter.ready?.weapon.feet ?? 0));
  return step > 0 ? { move: 'advance', target, feet: step } : { move: 'wait' };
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
  const covered = battle.ground.walk(fighter, toward, feet);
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
  return reaction.kind === 'luck'
    ? wouldFell(battle.get(reaction.who), reaction.blow)
    : reaction.kind !== 'regrapple';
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
    case 'web':
      return releaseInFight(battle, fighter, intent.web, [intent.target], battle.rules.link);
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
