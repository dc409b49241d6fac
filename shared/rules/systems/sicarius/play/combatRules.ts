import type { Charts } from '#shared/rules/chart.ts';
import { CT, fatigueChart } from '../charts/play.ts';
import { breakageChart, luckChart, pulseChart } from '../charts/fighting.ts';
import { marginsSubtract, rulingChart } from '../charts/rulings.ts';

/** The numbers from the charts that every action needs, read once so that the simulator is quick. */
export class CombatRules {
  readonly marginsSubtract: boolean;
  readonly grievousPercent: number;
  readonly proneDF: number;
  readonly link: number;
  readonly QM: Record<'psi' | 'mind' | 'web', number>;
  /** Fatigue up to this percent of FAT costs nothing. */
  readonly painlessPercent: number;
  readonly luck: { name: string; points: number; percent: number }[];
  readonly #leastQuickness: number[];
  readonly #breakage: { within: number; chance: number }[];

  constructor(charts: Charts) {
    const ruling = (row: string): number => charts.cell(rulingChart, row).value;
    this.marginsSubtract = marginsSubtract(charts);
    this.grievousPercent = ruling('Grievous from % of LIF');
    this.proneDF = ruling('DF on the ground');
    this.link = ruling('Link to someone in sight');
    this.QM = {
      psi: ruling('QM of PSI Assault'),
      mind: ruling('QM of Mind Grapple'),
      web: ruling('QM of a personal Web'),
    };
    const [fresh = ''] = charts.rows(fatigueChart);
    const isFree = charts.cell(fatigueChart, fresh, 'Penalty').value === 0;
    this.painlessPercent = isFree ? charts.cell(fatigueChart, fresh, 'Up to').value : 0;
    this.luck = charts.rows(luckChart).map((name) => ({
      name,
      points: charts.cell(luckChart, name, 'Least points').value,
      percent: charts.cell(luckChart, name, 'Damage %').value,
    }));
    this.#leastQuickness = charts.rows(pulseChart).map((row) => charts.cell(pulseChart, row).value);
    this.#breakage = charts.rows(breakageChart).map((row) => ({
      within: charts.cell(breakageChart, row, 'Margins within').value,
      chance: charts.cell(breakageChart, row, 'Chance %').value,
    }));
  }

  actionsAt(quickness: number): number {
    let actions = 1;
    while (quickness >= (this.#leastQuickness[actions - 1] ?? Infinity)) actions += 1;
    return actions;
  }

  /** In percent, for a weapon that is `weaker` PB below the other, when the margins were `gap` apart. */
  breakage(weaker: number, gap: number): number {
    const row = this.#breakage[Math.max(0, Math.min(weaker + 1, this.#breakage.length - 1))];
    return row && gap <= row.within ? row.chance : 0;
  }
}

/** With 4 actions a turn they fall on pulses 5, 10, 15 and 20. */
export function pulseAfter(pulse: number, actions: number, later = 1): number {
  return Math.ceil(((Math.floor((pulse * actions) / CT) + later) * CT) / actions);
}

export const turnOf = (pulse: number): number => Math.max(1, Math.ceil(pulse / CT));
export const pulseInTurn = (pulse: number): number => pulse - (turnOf(pulse) - 1) * CT;
