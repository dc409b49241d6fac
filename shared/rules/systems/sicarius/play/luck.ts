// Luck, for deeds and fights alike.
import { clamp } from 'es-toolkit';
import { type Figure, figure, inPercent } from '#shared/rules/figure.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { pointsOfLuck } from '../formulas/checks.ts';
import type { Body } from './body.ts';

export function luckLeft({ stats, sheet }: Body): number {
  return Math.max(0, (stats.LU ?? 0) - (sheet.lost.LU ?? 0));
}

export function luckChance(body: Body): Figure {
  const Luck = luckLeft(body);
  const formula = 'A plain d100, strictly under current Luck';
  const chance = figure('Luck chance', clamp(Luck - 1, 0, 100), formula, { Luck });
  return { ...inPercent(chance), section: '4.06' };
}

/** Books what the roll spends, and gives the points that it grants: none after a failure. */
export function rollLuck(
  body: Body,
  dice: Roller,
  label: string,
): { points: number; spent: number } {
  const luck = luckLeft(body);
  const points = pointsOfLuck(luck, dice.roll(label, 100));
  const spent = Math.min(luck, points || dice.roll('Luck lost', 10));
  body.sheet.lost.LU = (body.sheet.lost.LU ?? 0) + spent || undefined;
  return { points, spent };
}
