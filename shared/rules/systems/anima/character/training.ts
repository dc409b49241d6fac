import type { Charts } from '#shared/rules/chart.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { trainingChart } from '../charts/arms.ts';
import type { CharacterSheet } from './sheet.ts';

export const trainingOf = (sheet: CharacterSheet): string[] =>
  inOrder(sheet.training).map(([, { name }]) => name);

export const isTrained = (sheet: CharacterSheet, name: string, charts: Charts): boolean =>
  trainingOf(sheet).some((held) => charts.baseOf(trainingChart, held) === name);

/** The discipline in use. Two cannot be combined. */
export function fightsWith(sheet: CharacterSheet, charts: Charts): string | undefined {
  const { discipline } = sheet.arms;
  return discipline && trainingOf(sheet).includes(discipline)
    ? charts.baseOf(trainingChart, discipline)
    : undefined;
}
