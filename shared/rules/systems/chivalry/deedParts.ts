// What the deeds of a mage have in common.
import { Refusal } from '#shared/refusal.ts';
import { deedsOf } from '#shared/rules/world/deed.ts';
import { askNumber } from '#shared/rules/world/questions.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import {
  CHIVALRY,
  fatigueLeft,
  type Mage,
  mageSheet,
  methodOf,
  type KnownSpell,
  type Skill,
} from './mage.ts';
import { type Work, workSheet } from './work.ts';

export const group = 'Chivalry & Sorcery';
export const mageDeed = deedsOf('character', group);
export const workDeed = deedsOf('item', group);

export const mageOf = (world: World, { id }: WorldEntry): Mage =>
  world.sheet(id, CHIVALRY, mageSheet);
export const workOf = (world: World, { id }: WorldEntry): Work =>
  world.sheet(id, CHIVALRY, workSheet);

export const checkQuestions = {
  modifier: askNumber('Modifier', -999, 999),
  critBonus: askNumber('Bonus to the crit die', -99, 99),
};

export function requireMage(world: World, who: WorldEntry): Mage {
  if (!world.hasSheet(who.id, CHIVALRY))
    throw new Refusal(`${who.name} has no sheet for Chivalry & Sorcery.`);
  return mageOf(world, who);
}

export function requireMethod(mage: Mage, spell: KnownSpell): Skill {
  const method = methodOf(mage, spell);
  if (!method) throw new Refusal(`Choose the Method of ${spell.name} on the sheet first.`);
  return method;
}

export function fatigueWarnings(world: World, who: WorldEntry, cost: number): string[] {
  const { value } = fatigueLeft(mageOf(world, who));
  return cost > 0 && cost > value ? [`${who.name} has ${value} FP, and this takes ${cost}.`] : [];
}

export function exert(world: World, who: WorldEntry, cost: number): void {
  if (cost === 0) return;
  const mage = mageOf(world, who);
  mage.fatigueSpent += cost;
  mage.restedMinutes = 0;
  world.tell({ text: `${who.name} spends ${cost} FP.`, about: who.id, figure: fatigueLeft(mage) });
}
