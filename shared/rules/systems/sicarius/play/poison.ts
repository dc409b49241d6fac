import { omit } from 'es-toolkit';
import { HOUR } from '#shared/rules/calendar/units.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { Character } from '../character/character.ts';
import type { Caster } from './actor.ts';
import { currentOf } from './body.ts';
import { type Bearer, addEffect } from './lastingEffects.ts';
import { poisonChart } from '../charts/armoury.ts';

export function poisonSave(victim: Caster, poison: string): Figure {
  const level = victim.world.charts.cell(poisonChart, poison, 'Level').value;
  const terms = { [`EN − half of level ${level}`]: Math.floor(victim.stat('EN') - level / 2) };
  return { ...victim.chanceFrom('Save', terms, 'EN'), section: '8.05' };
}

export const afterAntidote = (damage: number): number => Math.floor(damage / 4);

/** Rolls the save and books what follows. Gives the LIF lost. */
export function sufferPoison(
  victim: Caster,
  poison: string,
  dice: Roller,
  antidote = false,
): number {
  const resisted = victim.attempt(dice, poisonSave(victim, poison)) >= 0;
  const { damage, hours } = poisonEffect(victim, poison, resisted, dice);
  const lost = antidote ? afterAntidote(damage) : damage;
  victim.suffer(lost, 'flesh', false);
  if (hours > 0 && !antidote) {
    putToSleep(victim.sheet, victim.world.now, hours);
    victim.tell(`Sleeps for ${hours} hours.`);
  }
  return lost;
}

/** The LIF that a poison takes, and the hours of sleep that it brings. */
function poisonEffect(
  { world: { charts }, character }: Caster,
  poison: string,
  resisted: boolean,
  dice: Roller,
): { damage: number; hours: number } {
  const then = charts.text(poisonChart, poison, 'Then');
  const damage = charts.cell(poisonChart, poison, 'Damage').value;
  const sleep = (): number => dice.roll('Hours of sleep', 10, 2);
  if (then !== 'Death') {
    return resisted
      ? { damage: Math.floor(damage / 2), hours: 0 }
      : { damage, hours: then === 'Sleep' ? sleep() : 0 };
  }
  if (resisted) return { damage: dice.roll('Damage of the poison', 100, 2), hours: sleep() };
  return { damage: deathBlow(character), hours: 0 };
}

/** The damage that leaves a being at minus half its normal LIF. */
export function deathBlow(victim: Character): number {
  return (currentOf(victim, 'LIF') ?? 0) + Math.ceil((victim.core.LIF?.value ?? 0) / 2);
}

export function putToSleep(victim: Bearer, now: number, hours: number): void {
  addEffect(victim, 'poison', { name: 'Asleep from poison', until: now + hours * HOUR });
}

export function wake(victim: Bearer): void {
  victim.lasting &&= omit(victim.lasting, ['poison']);
}
