import { omit } from 'es-toolkit';
import { HOUR } from '../../calendar/units.ts';
import type { Charts } from '../../chart.ts';
import type { Roller } from '../../world/roller.ts';
import type { Character } from '../character/character.ts';
import { currentOf } from '../play/body.ts';
import { type Bearer, layOn } from '../play/lasting.ts';
import { poisonChart } from './armoury.ts';

export const poisonSave = (EN: number, level: number): number => Math.floor(EN - level / 2);

/** The LIF that a poison takes, and the hours of sleep that it brings. */
export function poisonEffect(
  charts: Charts,
  poison: string,
  resisted: boolean,
  victim: Character,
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
  return { damage: deathBlow(victim), hours: 0 };
}

/** The damage that leaves a being at minus half its normal LIF. */
export function deathBlow(victim: Character): number {
  return (currentOf(victim, 'LIF') ?? 0) + Math.ceil((victim.core.LIF?.value ?? 0) / 2);
}

export function putToSleep(victim: Bearer, now: number, hours: number): void {
  layOn(victim, 'poison', { name: 'Asleep from poison', until: now + hours * HOUR });
}

export function wake(victim: Bearer): void {
  victim.lasting &&= omit(victim.lasting, ['poison']);
}
