// What an hour and a night give back to a body.
import { keysOf } from '#shared/values.ts';
import type { Tick } from '#shared/rules/world/clock.ts';
import { powFromSleep } from '../formulas/beings.ts';
import type { CharacterSheet } from '../sheets/character.ts';
import { type Body, bodyOf, fatigueRow, losePow, setWounds, WOUNDS, woundsOf } from './body.ts';
import { fatigueChart } from '../charts/play.ts';
import { USUAL_SLEEP } from '../sheets/playFields.ts';

const WOUND_TYPES = keysOf(WOUNDS);
const lessBy = (amount: number, by: number): number | undefined =>
  Math.max(0, amount - by) || undefined;

export function recoversHourly({ lost, fatigue, shield }: CharacterSheet): boolean {
  return (
    (lost.LU ?? 0) > 0 || (lost.POW ?? 0) < 0 || !!fatigue || (!!shield?.absorbs && !shield.steady)
  );
}

export function restAnHour(sheet: CharacterSheet, { world, dice }: Tick): void {
  const { lost, shield } = sheet;
  if (lost.LU && lost.LU > 0) lost.LU = lessBy(lost.LU, 1);
  if (lost.POW && lost.POW < 0)
    lost.POW = Math.min(0, lost.POW + dice('excess').roll('', 10)) || undefined;
  if (shield?.absorbs && !shield.steady)
    shield.absorbs = lessBy(shield.absorbs, dice('shield').roll('', 10)) ?? 0;
  if (!sheet.fatigue) return;
  const body = bodyOf(sheet, world.charts);
  const percent = world.charts.cell(fatigueChart, fatigueRow(body), 'Recovery').value;
  sheet.fatigue = lessBy(sheet.fatigue, Math.floor(((body.core.FAT?.value ?? 0) * percent) / 100));
}

export function recoversDaily({ lost, karm, spentToday, coma }: CharacterSheet): boolean {
  return (lost.LIF ?? 0) > 0 || (lost.POW ?? 0) > 0 || !!karm || !!spentToday || !!coma;
}

/** Each kind of wound heals at its own rate, side by side. */
function mend({ sheet, stats }: Body): void {
  const wounds = woundsOf(sheet);
  const mending: CharacterSheet['mending'] = {};
  for (const type of WOUND_TYPES) {
    const hundredths = (sheet.mending?.[type] ?? 0) + (stats.EN ?? 0) * WOUNDS[type];
    wounds[type] = lessBy(wounds[type], Math.floor(hundredths / 100)) ?? 0;
    if (wounds[type] > 0) mending[type] = hundredths % 100;
  }
  sheet.mending = mending;
  setWounds(sheet, wounds);
}

export function sleepANight(body: Body, { dice }: Tick, conscious: boolean): void {
  const { sheet, stats } = body;
  const hours = conscious ? (sheet.routine?.sleep ?? USUAL_SLEEP) : 24;
  if ((sheet.lost.LIF ?? 0) > 0) mend(body);
  const missing = Math.max(0, sheet.lost.POW ?? 0);
  losePow(body, -Math.min(missing, powFromSleep(stats.SP ?? 0, stats.EN ?? 0, hours)));
  if (hours >= USUAL_SLEEP && sheet.fatigue) sheet.fatigue = undefined;
  if (sheet.karm) sheet.karm = lessBy(sheet.karm, dice('karm').roll('', 10));
}
