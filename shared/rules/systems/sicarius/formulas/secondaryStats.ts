import { mapValues } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { HUMAN, speciesChart } from '../charts/characters.ts';
import { applyFormula, STAT_FORMULAS, type Stat, type Stats } from '../charts/stats.ts';

/** Reads one column of the species chart. */
export type Species = (column: string, label?: string) => Term;

/** A species that the chart has never had is built like a human. */
export function speciesOf(name: string | undefined, charts: Charts): Species {
  const row = charts.find(speciesChart, name)?.row ?? HUMAN;
  return (column, label = column) => charts.term(label, speciesChart, row, column);
}

export const SECONDARY_NAMES = {
  LIF: 'Life',
  POW: 'Power',
  QIC: 'Quickness',
  FAT: 'Fatigue limit',
  CC: 'Carrying Capacity',
  MR: 'Movement Rate',
  LD: 'Life Development',
  PD: 'Power Development',
};
export type Secondary = keyof typeof SECONDARY_NAMES;

export interface Being {
  stats: Stats;
  species: Species;
  powRoll?: number;
  development?: { LD?: number; PD?: number };
}

/** Adds a term to a figure after its own rounding. */
export function plus(base: Figure | undefined, text: string, term: Term): Figure | undefined {
  if (!base || term.value === 0) return base;
  return {
    ...base,
    value: base.value + term.value,
    formula: `${base.formula} + ${text}`,
    terms: [...base.terms, term],
  };
}

function developed(base: Figure | undefined, skill: 'LD' | 'PD', being: Being): Figure | undefined {
  const gain = being.development?.[skill];
  if (!gain) return base;
  const { value, house } = being.species(`${skill} ×`);
  return plus(base, `${skill} gains × ${value}`, {
    label: 'Development',
    value: gain * value,
    house,
  });
}

const MOVEMENT = {
  MR: { label: 'Movement Rate', text: '', times: 1, over: 1 },
  fly: { label: 'Flying', text: ' × 3', times: 3, over: 1 },
  swim: { label: 'Swimming', text: ' / 4', times: 1, over: 4 },
  climb: { label: 'Climbing', text: ' / 10', times: 1, over: 10 },
};
export type Movement = keyof typeof MOVEMENT;

export function movement(
  mode: Movement,
  being: Being,
  overriddenRate?: number,
): Figure | undefined {
  const { AG } = being.stats;
  const { label, text, times, over } = MOVEMENT[mode];
  if (overriddenRate !== undefined) {
    const scaled = Math.floor((overriddenRate * times) / over);
    return { ...figure(label, scaled, `MR${text}`, { MR: overriddenRate }), section: '6.07' };
  }
  if (AG === undefined) return undefined;
  const stride = being.species('Stride');
  const feet = Math.floor(((AG + 50) * stride.value * times) / (2 * over));
  const terms = [{ label: 'AG', value: AG }, stride];
  return {
    ...figure(label, feet, `(AG / 2 + 25) × stride${text}, in feet a CT`, terms),
    section: '6.07',
  };
}

function developmentSkill(skill: 'LD' | 'PD', pair: Stat[], being: Being): Figure | undefined {
  const terms = pair.map((stat) => being.species(stat, `Species' highest ${stat}`));
  for (const stat of pair) {
    const value = being.stats[stat];
    if (value === undefined) return undefined;
    terms.push({ label: stat, value: -value });
  }
  const text = `Species' highest ${pair.join(' and ')} − ${pair.join(' − ')}`;
  const base = { ...sumOf(SECONDARY_NAMES[skill], text, terms), section: '7.12' };
  return plus(base, 'gains', { label: 'Gained in play', value: being.development?.[skill] ?? 0 });
}

export const SECONDARY_STATS: Record<Secondary, (being: Being) => Figure | undefined> = {
  LIF: (being) => developed(applyFormula(STAT_FORMULAS.LIF, being.stats), 'LD', being),
  POW(being) {
    const rolled = { label: 'POW roll', value: being.powRoll ?? 0 };
    return developed(
      plus(applyFormula(STAT_FORMULAS.POW, being.stats), 'd100', rolled),
      'PD',
      being,
    );
  },
  QIC: ({ stats }) => applyFormula(STAT_FORMULAS.QIC, stats),
  FAT: ({ stats }) => applyFormula(STAT_FORMULAS.FAT, stats),
  CC: ({ stats }) => applyFormula(STAT_FORMULAS.CC, stats),
  MR: (being) => movement('MR', being),
  LD: (being) => developmentSkill('LD', ['EN', 'RE'], being),
  PD: (being) => developmentSkill('PD', ['RE', 'SP'], being),
};

export function secondaryStats(being: Being): Record<Secondary, Figure | undefined> {
  return mapValues(SECONDARY_STATS, (calculate) => calculate(being));
}
