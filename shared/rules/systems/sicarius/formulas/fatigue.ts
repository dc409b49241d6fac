// What moving under a load costs, on a march, in a climb and in a fight.
import type { Charts } from '#shared/rules/chart.ts';
import { loadChart, paceChart } from '../charts/play.ts';

/** Fatigue is worked out in these parts of a point, since the least that a CT costs is one of them. */
export const PARTS_OF_FATIGUE = 20;

/** A CT's cost in parts. With a base cost of 0, the book's fast walk still costs a point in five CT. */
export const fatigueRate = (base: number, byPace: number): number =>
  (PARTS_OF_FATIGUE * base || 1) * byPace;

export const percentOfMR = (charts: Charts, pace: string): number =>
  charts.cell(paceChart, pace, 'Percent of MR').value;

export function fastestPace(charts: Charts, load: string): { name: string; percent: number } {
  const name = charts.text(loadChart, load, 'Fastest');
  return { name, percent: percentOfMR(charts, name) };
}
