import { sortBy, sumBy } from 'es-toolkit';
import { formatNumber } from '#shared/text/numbers.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { pastDefence, weaponDamage } from '../formulas/checks.ts';
import type { LastingEffect } from '../sheets/playFields.ts';
import type { Bearer } from '../play/lastingEffects.ts';
import type { Aim, Aiming } from '#shared/rules/encounter/aim.ts';
import { aimOf, type Battle, byMargin, EFFORT } from './battle.ts';
import { bash, entangleInBolo, entangleInNet, grapple, inOneNet, loosen } from './holds.ts';
import type { Fighter } from './fighter.ts';
import { strike } from './harm.ts';
import { breakPiece, type Piece, type Style, type Weapon } from './loadout.ts';
import type { Attack, Guard } from './profile.ts';
import type { Sum } from './sum.ts';
import { LONG_AGO } from './state.ts';

/** Past this, a Force Blade's miss cuts its wielder, and a parry of one makes no contact. */
const FORCE_BLADE_MARGIN = 50;

/** One attack, and the defence that meets it. */
export interface Exchange {
  attacker: Fighter;
  target: Fighter;
  attack: Attack;
  /** Undefined when the target does not defend. */
  guard: Guard | undefined;
  DF: number;
  /** Made out of turn, so no return attack answers it. */
  isReturn: boolean;
}

export function bestGuard({ pulse }: Battle, target: Fighter, style: Style): Guard | undefined {
  if (!target.canDefend(pulse)) return undefined;
  return target.profile.bestGuards[style].find(({ piece }) => target.canUse(piece));
}

/** From spells on the piece: those that name the skill, and for its `mainUse` those that name none. */
function spellBonus(piece: Piece | undefined, skill: string | undefined, mainUse: boolean): number {
  const lasting = piece?.item?.lasting;
  if (!lasting) return 0;
  const helps = (effect: LastingEffect): boolean =>
    effect.skill ? effect.skill === skill : mainUse;
  return sumBy(Object.values(lasting).filter(helps), ({ bonus = 0 }) => bonus);
}

export function attackChance(battle: Battle, { attacker, target, attack, DF }: Exchange): Sum {
  const { skill, style } = attack.weapon;
  const { armour, loadout } = target.profile;
  const sum = battle
    .sum()
    .include(attack.chance)
    .add('Difficulty', DF)
    .add('Spells on the weapon', spellBonus(attack.weapon, skill, true))
    .add('Enchanted armour', 0 - armour.wards - spellBonus(loadout.armour, undefined, true));
  if (target.own.openTo === attacker.id) sum.add('The target left an opening', target.own.opening);
  return attacker.afterEvading(attacker.hinderBody(sum, skill, style, battle.pulse), battle.pulse);
}

export function guardChance(battle: Battle, target: Fighter, guard: Guard, style: Style): Sum {
  const { piece, skill, against } = guard;
  const sum = battle
    .sum()
    .include(against[style])
    .add('Spells on it', spellBonus(piece, skill, piece?.slot === 'shield'));
  return target.hinderBody(sum, skill, 'DEF', battle.pulse);
}

const enchantedDM = (bearer: Bearer | undefined): number =>
  bearer?.lasting ? sumBy(Object.values(bearer.lasting), ({ DM = 0 }) => DM) : 0;

export function multiplierOf(wielder: Fighter, weapon: Weapon): number {
  return (
    weapon.DM.value +
    enchantedDM(weapon.item) +
    (weapon.slot === 'weapon' ? enchantedDM(wielder.sheet) : 0)
  );
}

function damageFigure(margin: number, DM: number, weapon: Weapon): Figure {
  const terms = [{ label: 'Margin', value: margin }, weapon.DM];
  if (DM !== weapon.DM.value) terms.push({ label: 'DM from spells', value: DM - weapon.DM.value });
  return { ...figure('Damage', weaponDamage(margin, DM), 'Margin × DM', terms), section: '4.03' };
}

function shatter(battle: Battle, owner: Fighter, piece: Piece): void {
  breakPiece(owner.sheet, piece);
  owner.choice = undefined;
  battle.say?.(`The ${piece.name} of ${owner.name} breaks.`);
}

function strain(battle: Battle, owner: Fighter, piece: Piece, weaker: number, gap: number): void {
  const chance = battle.rules.breakage(weaker, gap);
  if (chance > 0 && battle.dice.roll(`Breakage of the ${piece.name}`, 100) <= chance)
    shatter(battle, owner, piece);
}

/** Weapon has met weapon. `lead` is the defence's margin less the attack's. */
function clash(
  battle: Battle,
  { attacker, target, attack: { weapon }, guard }: Exchange,
  lead: number,
): void {
  if (!guard?.piece || weapon.style !== 'MEL' || weapon.PB === 0) return;
  if (weapon.skill === 'Force Blade') {
    if (!guard.isForceBlade && lead < FORCE_BLADE_MARGIN) shatter(battle, target, guard.piece);
    return;
  }
  strain(battle, attacker, weapon, guard.PB - weapon.PB, Math.abs(lead));
  strain(battle, target, guard.piece, weapon.PB - guard.PB, Math.abs(lead));
}

function offerReturn(
  battle: Battle,
  kind: 'riposte' | 'counter',
  { attacker, target }: Exchange,
  attack?: Attack,
): void {
  if (!attack || !target.canUse(attack.weapon) || !target.canDefend(battle.pulse)) return;
  battle.state.reactions.push({
    kind,
    who: target.id,
    against: attacker.id,
    attack: target.profile.attacks.indexOf(attack),
  });
}

function fail(battle: Battle, exchange: Exchange, parried: boolean): void {
  const { attacker, target, attack, guard, isReturn } = exchange;
  const { skill, style } = attack.weapon;
  if (skill === 'Grapple' && target.own.heldBy === attacker.id) loosen(battle, target);
  if (isReturn || style !== 'MEL') return;
  if (skill === 'Bash') return offerReturn(battle, 'counter', exchange, target.ready);
  const slot = parried && target.profile.dualSkill ? guard?.piece?.slot : undefined;
  if (slot !== 'weapon' && slot !== 'offHand') return;
  const other = slot === 'weapon' ? 'offHand' : 'weapon';
  const riposte = target.profile.attacks.find(({ weapon }) => weapon.slot === other);
  offerReturn(battle, 'riposte', exchange, riposte);
}

function hit(
  battle: Battle,
  { attacker, target, attack: { weapon } }: Exchange,
  margin: number,
): void {
  if (weapon.skill === 'Grapple') return grapple(battle, attacker, target, margin);
  if (weapon.skill === 'Bash') return bash(battle, attacker, target, margin);
  if (weapon.skill === 'Nets') return entangleInNet(battle, target, weapon, margin);
  const DM = multiplierOf(attacker, weapon);
  battle.say?.(`${target.name} is hit.`, damageFigure(margin, DM, weapon));
  strike(battle, target, {
    damage: weaponDamage(margin, DM),
    burns: weapon.skill === 'Force Blade',
    poison: weapon.poison,
  });
  if (weapon.skill === 'Bolos') entangleInBolo(battle, attacker, target, margin);
}

export function aimAttack(
  battle: Battle,
  { attacker, target, attack: { weapon } }: Exchange,
  aiming?: Aiming,
): Aim<Fighter> {
  const aim = aimOf(battle, [attacker, target], weapon, aiming);
  if (weapon.skill !== 'Nets') return aim;
  const targetFirst = sortBy(aim.caught, [(one) => Number(one !== target)]);
  return { ...aim, caught: inOneNet(targetFirst, weapon) };
}

/** The same attack on someone who is caught by it, and who defends as best they can. */
export function exchangeWith(battle: Battle, exchange: Exchange, target: Fighter): Exchange {
  if (target === exchange.target) return exchange;
  return { ...exchange, target, guard: bestGuard(battle, target, exchange.attack.weapon.style) };
}

export function spendShot(battle: Battle, fighter: Fighter): void {
  const { own, sheet } = fighter;
  own.shots += 1;
  if (sheet.gear?.ammunition === undefined) return;
  sheet.gear = { ...sheet.gear, ammunition: sheet.gear.ammunition - 1 };
  if (sheet.gear.ammunition !== 0) return;
  fighter.choice = undefined;
  battle.say?.(`${fighter.name} uses the last of the ammunition.`);
}

export function resolveAttack(battle: Battle, exchange: Exchange): void {
  const { attacker, target, attack, guard } = exchange;
  const { weapon } = attack;
  const chance = attackChance(battle, exchange);
  const margin = battle.roll(attacker, chance, weapon.skill, attacker.dice.attack);
  if (target.own.openTo === attacker.id) target.own.openTo = 0;
  attacker.own.evadedAt = LONG_AGO;
  battle.say?.(
    `${attacker.name} attacks ${target.name} with ${weapon.name}, rolls ${formatNumber(chance.value - margin)} and ${margin > 0 ? `is on target by ${margin}` : 'misses'}.`,
    chance.chance('Attack', '4.03'),
  );
  // A margin of 0 would do nothing, so the book asks for no defence against it.
  if (margin <= 0) {
    if (weapon.skill === 'Force Blade' && -margin > FORCE_BLADE_MARGIN) {
      const [beyond, DM] = [-margin - FORCE_BLADE_MARGIN, multiplierOf(attacker, weapon)];
      battle.say?.(`The blade cuts ${attacker.name}.`, damageFigure(beyond, DM, weapon));
      strike(battle, attacker, {
        damage: weaponDamage(beyond, DM),
        burns: true,
      });
    }
    return fail(battle, exchange, false);
  }
  if (!guard) return hit(battle, exchange, margin);

  const defence = guardChance(battle, target, guard, weapon.style);
  const guarded = battle.roll(target, defence, guard.skill, target.dice.defence);
  if (!guard.piece) target.own.evadedAt = battle.pulse;
  if (weapon.style === 'MEL') target.own.effort = EFFORT.full;
  battle.say?.(
    `${target.name}: ${guard.name} rolls ${formatNumber(defence.value - guarded)} and ${byMargin(guarded)}.`,
    defence.chance('Defence', '8.04'),
  );
  if (guarded >= 0) clash(battle, exchange, guarded - margin);
  const subtracts = weapon.skill === 'Grapple' || battle.rules.marginsSubtract;
  const left = pastDefence(margin, guarded, subtracts);
  if (left > 0) hit(battle, exchange, left);
  else fail(battle, exchange, true);
}

/** Whether a Dual Weapon roll allows a return attack. A failure leaves an opening. */
export function findsOpening(battle: Battle, fighter: Fighter, foe: Fighter): boolean {
  const chance = dualChance(battle, fighter);
  const margin = battle.roll(fighter, chance, fighter.profile.dualSkill);
  if (margin < 0) {
    fighter.own.openTo = foe.id;
    fighter.own.opening = Math.round(-margin / 2);
  }
  battle.say?.(
    `${fighter.name} looks for a return attack and ${byMargin(margin)}${margin < 0 ? `, which gives ${foe.name} +${fighter.own.opening}` : ''}.`,
    chance.chance('Dual Weapon', '8.01'),
  );
  return margin >= 0;
}

export function dualChance(battle: Battle, fighter: Fighter): Sum {
  const skill = fighter.profile.dualSkill ?? 'Dual Weapon';
  const sum = battle.sum().add(...fighter.profile.opening(skill));
  return fighter.hinderBody(sum, skill, 'MEL', battle.pulse);
}
