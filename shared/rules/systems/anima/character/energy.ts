// Zeon and Ki: how much a character holds, and how fast each returns.
import { mapValues } from 'es-toolkit';
import { HOUR } from '#shared/rules/calendar/units.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, sumOf } from '#shared/rules/figure.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { ritualUpkeep } from '../mystic/summoning.ts';
import { type Ki, KI_STATS, payKi, totalKi } from '../people/sheele.ts';
import { numberOf, typedScore } from './scores.ts';
import type { CharacterSheet } from './sheet.ts';
import { withTraits } from './traitEffects.ts';

function eachPool(
  typed: Ki,
  what: string,
  sheet: CharacterSheet,
  charts: Charts,
): Record<keyof Ki, Figure> {
  const figures = KI_STATS.map((stat) => [
    stat,
    typedScore(`${stat} ${what}`, typed[stat], sheet, charts),
  ]);
  return Object.fromEntries(figures) as Record<keyof Ki, Figure>;
}

export const fullKi = (sheet: CharacterSheet, charts: Charts): Record<keyof Ki, Figure> =>
  eachPool(sheet.fullKi, 'Ki', sheet, charts);

export const accumulationsOf = (sheet: CharacterSheet, charts: Charts): Record<keyof Ki, Figure> =>
  eachPool(sheet.accumulations, 'accumulation', sheet, charts);

export const accumulated = (sheet: CharacterSheet, charts: Charts): Ki =>
  mapValues(accumulationsOf(sheet, charts), ({ value }) => value);

/** Ki returns only once the sheet says how much there is when the pools are full. */
export const tracksKi = (sheet: CharacterSheet): boolean => totalKi(sheet.fullKi) > 0;

export function kiADay(sheet: CharacterSheet, charts: Charts): Figure {
  const hourly = {
    label: `24 hours at ${sheet.kiAnHour}`,
    value: 24 * sheet.kiAnHour,
    house: true,
  };
  return withTraits(
    sumOf('Ki a day', 'For each pool, spread over the hours', [hourly]),
    sheet,
    charts,
  );
}

export function kiWanted(sheet: CharacterSheet, charts: Charts): boolean {
  if (!tracksKi(sheet) || kiADay(sheet, charts).value === 0) return false;
  const full = fullKi(sheet, charts);
  return KI_STATS.some((stat) => sheet.ki[stat] < full[stat].value);
}

/** A fraction of a point follows from the hour itself, so nothing has to be carried over. */
export function regainKi(sheet: CharacterSheet, now: number, charts: Charts): void {
  const [daily, full] = [kiADay(sheet, charts).value, fullKi(sheet, charts)];
  const dueBy = (hour: number): number => Math.floor((daily * hour) / 24);
  const gain = dueBy(now / HOUR) - dueBy(now / HOUR - 1);
  for (const stat of KI_STATS)
    sheet.ki[stat] = Math.max(sheet.ki[stat], Math.min(full[stat].value, sheet.ki[stat] + gain));
}

export function zeonADay(sheet: CharacterSheet, charts: Charts): Figure {
  const accumulation = numberOf(sheet, 'Magic Accumulation', charts)?.terms ?? [];
  const regained =
    sheet.zeonRegained === undefined
      ? accumulation.map((term) => ({ ...term, house: true }))
      : [{ label: 'Regained', value: sheet.zeonRegained }];
  return sumOf('Zeon a day', 'What returns at midnight − the upkeep of custom rituals', [
    ...(sheet.fullZeon > 0 ? regained : []),
    ...inOrder(sheet.rituals).map(([, { name, cost }]) => ({
      label: name,
      value: -ritualUpkeep.run({ cost }).daily.value,
    })),
  ]);
}

export function zeonAfterMidnight(sheet: CharacterSheet, charts: Charts): number {
  const { zeon, fullZeon } = sheet;
  return Math.max(0, Math.min(Math.max(zeon, fullZeon), zeon + zeonADay(sheet, charts).value));
}

/** What something that costs others so much Ki takes from this character. */
export const kiSpent = (cost: Figure, sheet: CharacterSheet, charts: Charts): Figure =>
  withTraits(cost, sheet, charts, { name: 'Ki spent' });

/** Refuses a cost that the pools cannot pay. What a trait adds to it only empties them. */
export function kiLeft(cost: Figure, sheet: CharacterSheet, charts: Charts): Ki {
  const lost = Math.min(kiSpent(cost, sheet, charts).value, totalKi(sheet.ki));
  return payKi(sheet.ki, Math.max(cost.value, lost));
}
