import { mapValues } from 'es-toolkit';
import { keysOf } from '#shared/values.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';

export const PRIMARY_STATS = ['MI', 'EN', 'AG', 'DX', 'IN', 'RE', 'SP', 'PE', 'LU'] as const;
export const STATS = [...PRIMARY_STATS, 'MAS', 'TL'] as const;
export type PrimaryStat = (typeof PRIMARY_STATS)[number];
export type Stat = (typeof STATS)[number];
export type Stats = Partial<Record<Stat, number>>;

export const STAT_NAMES: Record<Stat, string> = {
  MI: 'Might',
  EN: 'Endurance',
  AG: 'Agility',
  DX: 'Dexterity',
  IN: 'Intelligence',
  RE: 'Resolve',
  SP: 'Spirit',
  PE: 'Personality',
  LU: 'Luck',
  MAS: 'Mass',
  TL: 'Tech Level',
};

export const STAT_OPTIONS = PRIMARY_STATS.map((value) => ({ value, label: STAT_NAMES[value] }));

/** A weighted sum of stats, divided and rounded down once. */
export interface StatFormula {
  name: string;
  section: string;
  weights: [Stat, number][];
  divisor: number;
  text: string;
}

function formula(name: string, section: string, stats: Stats, divisor = 1): StatFormula {
  const weights = Object.entries(stats) as [Stat, number][];
  const sum = weights
    .map(([stat, weight]) => {
      const factor = Math.abs(weight) === 1 ? '' : `${Math.abs(weight)} × `;
      return `${weight < 0 ? '−' : '+'} ${factor}${stat}`;
    })
    .join(' ')
    .slice(2);
  return { name, section, weights, divisor, text: divisor === 1 ? sum : `(${sum}) / ${divisor}` };
}

export const PRIMARY_SKILLS = {
  MEL: formula('Melee', '7.01', { MI: 3, AG: 2 }, 10),
  MIS: formula('Missile', '7.02', { DX: 3, AG: 2 }, 10),
  THR: formula('Throw', '7.03', { MI: 2, AG: 2, DX: 1 }, 10),
  DEF: formula('Defence', '7.04', { AG: 3, MI: 1, IN: 1 }, 10),
  ACA: formula('Academics', '7.05', { IN: 3, RE: 2 }, 10),
  STE: formula('Stealth', '7.06', { AG: 3, RE: 2, IN: 1, MAS: -1 }, 10),
  ARB: formula('Acrobatics', '7.07', { AG: 5, MI: 2, MAS: -2 }, 10),
  SOC: formula('Social', '7.08', { PE: 4, IN: 1 }, 10),
  OCC: formula('Occult', '7.09', { RE: 3, IN: 1, SP: 1 }, 10),
  CON: formula('Control', '7.10', { DX: 3, RE: 1, IN: 1 }, 10),
  SEN: formula('Sensitivity', '7.11', { SP: 2, LU: 2, IN: 1 }, 10),
};
export type Primary = keyof typeof PRIMARY_SKILLS;
export const PRIMARIES = keysOf(PRIMARY_SKILLS);

export const PRIMARY_NAMES = mapValues(PRIMARY_SKILLS, ({ name }) => name);

export const STAT_FORMULAS = {
  LIF: formula('Life', '6.02', { EN: 2, MI: 1, MAS: 1 }),
  POW: formula('Power', '6.03', { SP: 1, PE: 1, LU: 1 }),
  QIC: formula('Quickness', '6.04', { MI: 1, MAS: -1, AG: 6, DX: 3 }, 10),
  FAT: formula('Fatigue limit', '6.05', { EN: 1 }),
  CC: formula('Carrying Capacity', '6.06', { MI: 3 }, 2),
  spells: formula('Spells in memory', '8.0913', { IN: 1, RE: 1 }, 4),
  personalWebs: formula('Personal Webs', '8.09121', { SP: 1 }, 2),
};

/** Undefined while a stat that the formula needs is blank. */
export function applyFormula(
  { name, section, weights, divisor, text }: StatFormula,
  stats: Stats,
): Figure | undefined {
  const result = figure(name, 0, text);
  let total = 0;
  for (const [stat, weight] of weights) {
    const value = stats[stat];
    if (value === undefined) return undefined;
    total += weight * value;
    result.terms.push({ label: stat, value });
  }
  result.value = Math.floor(total / divisor) + 0;
  result.section = section;
  return result;
}
