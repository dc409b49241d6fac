// Attacks of the mind.
import { chaosTerm, linkTerm, psiDamage, rollPsiCost } from '../occult.ts';
import { CT, spendPow } from '../play/body.ts';
import { hindrances } from '../play/lasting.ts';
import { type Battle, byMargin, distance, EFFORT } from './battle.ts';
import type { Fighter } from './fighter.ts';
import { disturb, hurt, releaseMinds, takeStock, throughShield } from './harm.ts';
import type { Reckoning } from './reckoning.ts';

/** The tactics keep this much POW back, since a bad failure costs up to 100. */
export const POW_IN_RESERVE = 100;

type Skill = 'PSI Assault' | 'Mind Grapple';

export function mindChance(
  battle: Battle,
  fighter: Fighter,
  target: Fighter,
  skill: Skill,
  link: number,
): Reckoning {
  const sum = battle.sum().add(...fighter.profile.opening(skill));
  const needsLevel = fighter.profile.decreed(skill) === undefined;
  const terms = { ...linkTerm(link), ...(needsLevel && chaosTerm(battle.situation.level)) };
  for (const [label, value] of Object.entries(terms)) sum.add(label, value);
  if (skill === 'PSI Assault') sum.add('50 − the target’s SP', 50 - target.profile.stats.SP);
  for (const { label, value } of hindrances(target.sheet, 'guard')) sum.add(label, value);
  return fighter.afterEvading(fighter.hinder(sum, skill), battle.pulse);
}

export function canAssault(fighter: Fighter, target: Fighter): boolean {
  return (
    fighter.profile.isPsychic &&
    fighter.left('POW') > POW_IN_RESERVE &&
    distance(fighter, target) <= fighter.profile.stats.SP
  );
}

function pay(battle: Battle, fighter: Fighter, pow: number): void {
  spendPow(fighter.profile.character, pow);
  battle.say?.(`${fighter.name} spends ${pow} POW.`);
  takeStock(battle, fighter);
}

export function assault(
  battle: Battle,
  fighter: Fighter,
  target: Fighter,
  pool: 'LIF' | 'POW',
  link: number,
): void {
  const chance = mindChance(battle, fighter, target, 'PSI Assault', link);
  fighter.own.foe = target.id;
  battle.spend(fighter, EFFORT.half, battle.tables.QM.psi);
  const margin = battle.roll(fighter, chance, 'PSI Assault', fighter.dice.attack);
  const [damage, pow] = [psiDamage(margin), rollPsiCost(margin, battle.dice)];
  battle.say?.(
    `${fighter.name} assaults the ${pool} of ${target.name} and ${byMargin(margin)}.`,
    chance.chance('PSI Assault', '8.0909'),
    ...(margin > 0 ? [damage] : []),
  );
  hurt(
    battle,
    target,
    throughShield(battle, target, damage.value),
    pool === 'POW' ? pool : 'flesh',
  );
  pay(battle, fighter, pow);
}

export function seizeMind(battle: Battle, fighter: Fighter, target: Fighter, link: number): void {
  const chance = mindChance(battle, fighter, target, 'Mind Grapple', link);
  battle.spend(fighter, EFFORT.half, battle.tables.QM.mind);
  const margin = battle.roll(fighter, chance, 'Mind Grapple', fighter.dice.attack);
  battle.say?.(
    `${fighter.name} reaches for the mind of ${target.name} and ${byMargin(margin)}.`,
    chance.chance('Mind Grapple', '8.0910'),
  );
  if (margin < 0) return pay(battle, fighter, battle.dice.roll('POW for the failure', 10));
  disturb(battle, target);
  if (target.own.mindWith) releaseMinds(battle, target);
  fighter.own.mindWith = target.id;
  target.own.mindWith = fighter.id;
  holdMind(battle, fighter);
}

export function willOf(battle: Battle, fighter: Fighter): Reckoning {
  const { profile } = fighter;
  return fighter.hinder(
    battle.sum().add('SP', profile.stats.SP).add('Mind Grapple rank', profile.rank('Mind Grapple')),
  );
}

/** One turn's contest. The winner holds the other, and a tie goes to the one who resists. */
export function holdMind(battle: Battle, fighter: Fighter): void {
  const other = battle.get(fighter.own.mindWith);
  const lead = battle.contest(fighter, willOf(battle, fighter), other, willOf(battle, other));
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
    pay(battle, one, battle.dice.roll(`POW of ${one.name}`, 10));
  }
}
