import { formatNumber } from '#shared/text/numbers.ts';
import { withOdds } from '#shared/rules/dice/infinite.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { karm } from '../formulas/spells.ts';
import type { Caster } from './actor.ts';
import { anomalyChart } from '../charts/play.ts';

export function anomalyChance(held: number): Figure {
  const text = 'A roll strictly under the Karm held';
  const chance = figure('Anomaly', held - 1, text, { Karm: held, 'Strictly under': -1 });
  return { ...withOdds(chance), section: '8.0913' };
}

const karmFor = (actor: Caster, pow: number): Figure =>
  karm.run({ pow, chaos: actor.level ?? 0 }).karm;

/** The Karm that a casting would earn, and the risk from what is held already. */
export function karmFigures(actor: Caster, pow: number): Figure[] {
  const held = actor.sheet.karm;
  return [karmFor(actor, pow), ...(held ? [anomalyChance(held)] : [])];
}

function breakThrough(actor: Caster, dice: Roller): void {
  const { charts } = actor.world;
  const row = charts.band(anomalyChart, 'Up to', dice.roll('Anomaly', 100));
  actor.sheet.karm = undefined;
  actor.askRuling(
    `Karm breaks through (${row}). ${charts.text(anomalyChart, row, 'What happens')}`,
  );
  for (const pool of ['LIF', 'POW'] as const) {
    const count = charts.cell(anomalyChart, row, `${pool} d10`).value;
    if (count > 0)
      actor.suffer(dice.roll(`${pool} lost`, 10, count), pool === 'LIF' ? 'flesh' : pool, false);
  }
}

/** Either the Karm that is held breaks through, or the new Karm is added to it. */
export function earnKarm(actor: Caster, pow: number, dice: Roller): void {
  const held = actor.sheet.karm ?? 0;
  if (held > 0 && dice.infinite('Karm') < held) return breakThrough(actor, dice);
  const earned = karmFor(actor, pow);
  if (earned.value === 0) return;
  actor.sheet.karm = Math.min(held + earned.value, 1_000_000);
  actor.tell(`Holds ${formatNumber(actor.sheet.karm)} Karm.`, earned);
}
