import { clamp, groupBy, memoize } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import { type DiceExpression, parseDice, throwDice } from '#shared/rules/dice/expression.ts';
import type { Dice } from '#shared/rules/dice/random.ts';
import { diceColumn, speciesChart } from '../charts/characters.ts';
import { PRIMARY_STATS, type PrimaryStat, type Stats } from '../charts/stats.ts';

/** The evaluator rounds down, and a stat rounds to the nearest. */
const toNearest = memoize((formula: string): DiceExpression => ({
  type: 'operation',
  operator: '+',
  left: parseDice(formula),
  right: { type: 'number', value: 0.5 },
}));

export interface Favour {
  /** The stats that matter, most important first. */
  stats: PrimaryStat[];
  /** How many stats get the book's optional second roll, a straight d100. */
  secondRolls: number;
}

/**
 * The primary stats and MAS of a member of a species. The best rolls go to the favoured stats, among
 * those that share their dice; a favoured stat with dice of its own takes the better of two rolls.
 */
export function rollStats(
  dice: Dice,
  charts: Charts,
  species: string,
  favour: Favour = { stats: [], secondRolls: 0 },
): Stats {
  const cell = (column: string): number => charts.cell(speciesChart, species, column).value;
  const formulaOf = (stat: PrimaryStat): string =>
    charts.text(speciesChart, species, diceColumn(stat));
  const roll = (stat: PrimaryStat): number => throwDice(toNearest(formulaOf(stat)), dice).total;
  const pools = new Map(
    Object.entries(groupBy([...PRIMARY_STATS], formulaOf)).map(([formula, stats]) => {
      const lone = stats.length === 1 ? stats.filter((stat) => favour.stats.includes(stat)) : [];
      return [formula, [...stats, ...lone].map(roll)];
    }),
  );

  const stats: Stats = {};
  for (const [index, stat] of [...new Set([...favour.stats, ...PRIMARY_STATS])].entries()) {
    const pool = pools.get(formulaOf(stat)) ?? [];
    const place = favour.stats.includes(stat) ? pool.indexOf(Math.max(...pool)) : 0;
    const second = index < favour.secondRolls ? Math.round((dice.roll(100) * cell(stat)) / 100) : 0;
    stats[stat] = clamp(Math.max(...pool.splice(place, 1), second), 1, cell(stat));
  }
  const masses = [cell('Least MAS'), cell('Most MAS')];
  return { ...stats, MAS: dice.between(Math.min(...masses), Math.max(...masses)) };
}
