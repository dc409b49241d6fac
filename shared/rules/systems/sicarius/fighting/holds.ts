// Attacks that hold, bowl over or entangle, and the ways out of them.
import { type Battle, byMargin } from './battle.ts';
import type { Fighter } from './fighter.ts';
import { hurt, strike } from './harm.ts';
import type { Weapon } from './loadout.ts';
import type { Attack } from './profile.ts';
import type { Sum } from './sum.ts';
import { turnOf } from '../play/combatRules.ts';

const WORSE_TANGLE_FROM = 26;

const batter = (battle: Battle, target: Fighter, damage: number): void =>
  strike(battle, target, { damage, burns: false });

export function loosen(battle: Battle, captive: Fighter): void {
  captive.own.heldBy = 0;
  captive.own.freedAt = battle.pulse;
  battle.say?.(`${captive.name} is free of the hold.`);
}

export function grapple(battle: Battle, attacker: Fighter, target: Fighter, hold: number): void {
  const earlier = battle.captiveOf(attacker);
  if (earlier && earlier !== target) loosen(battle, earlier);
  if (attacker.own.heldBy === target.id) loosen(battle, attacker);
  target.own.heldBy = attacker.id;
  target.own.hold = hold;
  battle.say?.(
    `${attacker.name} holds ${target.name}, whose AG, DX and fighting skills drop by ${hold}.`,
  );
  if (target.fate === 'up') breakFree(battle, target);
}

export const mightOf = (battle: Battle, fighter: Fighter): Sum => battle.statChance(fighter, 'MI');

const grappleOf = ({ profile }: Fighter): Attack | undefined =>
  profile.attacks.find(({ weapon }) => weapon.skill === 'Grapple');

export function breakFree(battle: Battle, captive: Fighter): void {
  const holder = battle.get(captive.own.heldBy);
  const lead = battle.contest(captive, mightOf(battle, captive), holder, mightOf(battle, holder));
  battle.say?.(
    `${captive.name} pits Might against ${holder.name} and ${lead > 0 ? 'wins' : 'loses'} by ${Math.abs(lead)}.`,
  );
  if (lead <= 0) return;
  loosen(battle, captive);
  const attack = grappleOf(captive);
  if (!attack) return;
  battle.state.reactions.push({
    kind: 'regrapple',
    who: captive.id,
    against: holder.id,
    attack: captive.profile.attacks.indexOf(attack),
  });
}

export const canCrush = (battle: Battle, captive: Fighter): boolean =>
  captive.isPinned && captive.own.crushedInTurn !== turnOf(battle.pulse);

export function crush(battle: Battle, holder: Fighter, captive: Fighter): void {
  captive.own.crushedInTurn = turnOf(battle.pulse);
  battle.say?.(`${holder.name} crushes ${captive.name}.`);
  hurt(battle, captive, Math.floor(holder.profile.stats.MI / 2));
}

function bowlOver(battle: Battle, loser: Fighter, winner: Fighter, damage: number): void {
  batter(battle, loser, damage);
  if (4 * damage < loser.profile.stats.MAS) return;
  const thrown = battle.dice.roll('Feet knocked back', 10, 2);
  const feet = battle.ground.push(loser, winner, thrown);
  loser.own.prone = true;
  battle.say?.(`${loser.name} is knocked back ${feet} feet and falls.`);
}

export function bash(battle: Battle, attacker: Fighter, target: Fighter, margin: number): void {
  const mass = ({ profile }: Fighter): Sum => battle.sum().add('MAS', profile.stats.MAS);
  const lead = battle.contest(
    attacker,
    mass(attacker).add('Margin of the Bash', margin),
    target,
    mass(target),
  );
  const [winner, loser] = lead >= 0 ? [attacker, target] : [target, attacker];
  battle.say?.(
    lead === 0
      ? 'Mass meets mass, and neither gives.'
      : `Mass meets mass, and ${winner.name} wins by ${Math.abs(lead)}.`,
  );
  if (lead === 0) {
    bowlOver(battle, loser, winner, Math.floor(winner.profile.stats.MAS / 5));
    bowlOver(battle, winner, loser, Math.floor(loser.profile.stats.MAS / 5));
  } else {
    bowlOver(battle, loser, winner, Math.floor(Math.abs(lead) / 2));
    batter(battle, winner, Math.floor(loser.profile.stats.MAS / 10));
  }
}

export function entangleInBolo(
  battle: Battle,
  thrower: Fighter,
  target: Fighter,
  margin: number,
): void {
  const [own, theirs] = [thrower.profile.stats.MAS, target.profile.stats.MAS];
  if (4 * theirs < own || theirs > 2 * own)
    return battle.say?.(`${target.name} is the wrong size for this bolo to entangle.`);
  const caught = battle.dice.infinite('Entanglement') <= margin;
  target.own.boloed ||= caught;
  battle.say?.(`The bolo ${caught ? 'entangles' : 'does not entangle'} ${target.name}.`);
}

/** Those whom a net holds together, as far as its rating goes. */
export function inOneNet(caught: Fighter[], { rating }: Weapon): Fighter[] {
  let room = 4 * rating;
  return caught.filter(({ profile }, index) => (room -= profile.stats.MAS) >= 0 || index === 0);
}

export function entangleInNet(
  battle: Battle,
  target: Fighter,
  { rating }: Weapon,
  margin: number,
): void {
  const { MAS } = target.profile.stats;
  if (5 * MAS < rating || MAS > 4 * rating)
    return battle.say?.(`${target.name} is the wrong size for a net rated ${rating}.`);
  target.own.netted += margin;
  battle.say?.(
    `The net takes ${margin} off the AG and DX of ${target.name}${target.isTrapped ? ', who falls, trapped' : ''}.`,
  );
}

export function dexterityOf(battle: Battle, fighter: Fighter): Sum {
  return battle.statChance(fighter, 'DX', fighter.entangled('DX') - fighter.holdAt(battle.pulse));
}

/** A net is dealt with before a bolo. */
export function untangle(battle: Battle, by: Fighter, victim: Fighter): void {
  const { own } = victim;
  const chance = dexterityOf(battle, by);
  const margin = battle.roll(by, chance);
  battle.say?.(
    `${by.name} works at the ${own.netted > 0 ? 'net' : 'bolo'} and ${byMargin(margin)}.`,
    chance.chance('DX roll', '8.03'),
  );
  if (own.netted === 0) own.boloed = margin < 0;
  else if (margin >= 0) own.netted = by === victim ? 0 : Math.max(0, own.netted - margin);
  else if (by === victim && -margin >= WORSE_TANGLE_FROM)
    own.netted += battle.dice.roll('Worse entanglement', 10);
  if (!victim.isEntangled) battle.say?.(`${victim.name} is free.`);
}

export interface Cut {
  by: Fighter;
  victim: Fighter;
  attack: Attack;
  DF: number;
}

export function cutChance(battle: Battle, { by, victim, attack, DF }: Cut): Sum {
  const sum = battle
    .sum()
    .include(attack.chance)
    .add('Difficulty', DF)
    .add('Half the entanglement', -Math.floor(victim.own.netted / 2));
  return by.hinderBody(sum, attack.weapon.skill, 'MEL', battle.pulse);
}

export function cutNet(battle: Battle, cut: Cut): void {
  const { by, victim, attack } = cut;
  const chance = cutChance(battle, cut);
  const margin = battle.roll(by, chance, attack.weapon.skill, by.dice.attack);
  const DM = attack.weapon.DM.value;
  battle.say?.(
    `${by.name} cuts at the net and ${byMargin(margin)}.`,
    chance.chance('Attack', '8.03'),
  );
  if (margin < 0) return batter(battle, victim, Math.floor((-margin * DM) / 2));
  victim.own.netted = Math.max(0, victim.own.netted - margin * DM);
  if (!victim.isEntangled) battle.say?.(`${victim.name} is free.`);
}
