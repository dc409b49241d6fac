// Attacks of the mind, for deeds and fights alike.
import { type Figure, listTerms, type Term } from '#shared/rules/figure.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { linkTerm, psiDamage, psiDifficulty, rollPsiCost } from '../formulas/occult.ts';
import type { Caster } from './actor.ts';
import { type Bearer, hindrances } from './lastingEffects.ts';

export const ASSAULT = 'PSI Assault';
export const GRAPPLE = 'Mind Grapple';

export interface Contact {
  actor: Caster;
  target: Caster;
  link: number;
}

/** What makes a target hard to assault. */
export function assaultTerms(link: number, SP: number, target: Bearer): Term[] {
  return [...psiDifficulty(link, SP).terms, ...hindrances(target, 'guard')];
}

export function assaultChance({ actor, target, link }: Contact): Figure {
  return actor.chance(ASSAULT, assaultTerms(link, target.stat('SP'), target.sheet));
}

/** Books the roll, the POW and the damage. Gives whether it succeeded. */
export function assault(contact: Contact, pool: 'LIF' | 'POW', dice: Roller): boolean {
  const { actor, target } = contact;
  const margin = actor.attempt(dice, assaultChance(contact), ASSAULT);
  actor.spend(rollPsiCost(margin, dice));
  if (margin < 0) return false;
  const damage = psiDamage(margin);
  target.tell(`Is struck in ${pool}.`, damage);
  target.suffer(damage.value, pool === 'LIF' ? 'flesh' : 'POW');
  return true;
}

export function reachChance({ actor, target, link }: Contact): Figure {
  return actor.chance(GRAPPLE, [
    ...listTerms(linkTerm(link)),
    ...hindrances(target.sheet, 'guard'),
  ]);
}

/** The roll that opens a Mind Grapple. Gives whether it made contact. */
export function reachMind(contact: Contact, dice: Roller): boolean {
  return !contact.actor.failsAt(dice, reachChance(contact), GRAPPLE);
}

export function gripOf(side: Caster): Figure {
  const terms = { SP: side.stat('SP'), SR: side.character.rank(GRAPPLE).value };
  return {
    ...side.chanceFrom(`Grip of ${side.name}`, terms, GRAPPLE),
    formula: 'Each takes a roll off, and the higher leads',
    section: '8.0910',
    probability: undefined,
  };
}

/** Resisting without the skill is no practice in it. */
function rollGrip(side: Caster, dice: Roller): number {
  return side.roll(dice, gripOf(side), ...(side.knows(GRAPPLE) ? [GRAPPLE] : []));
}

/**
 * One CT of a Mind Grapple, which costs both 1d10 POW whoever wins. Gives how far the holder leads;
 * a tie goes to the one who resists.
 */
export function contestMinds(holder: Caster, held: Caster, dice: Roller): number {
  const lead = rollGrip(holder, dice) - rollGrip(held, dice);
  for (const side of [holder, held]) side.spend(dice.roll(`POW of ${side.name}`, 10));
  return lead;
}
