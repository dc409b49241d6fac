import { clamp } from 'es-toolkit';

const LADDER = {
  Routine: 20,
  Easy: 40,
  Moderate: 80,
  Difficult: 120,
  'Very Difficult': 140,
  Absurd: 180,
  'Almost Impossible': 240,
  Impossible: 280,
  Inhuman: 320,
  Zen: 440,
};
export const RUNGS = Object.keys(LADDER);
const DCS = Object.values(LADDER);

/** Routine is rung 1; a total below it is rung 0. */
export const rungOf = (total: number): number => DCS.filter((dc) => total >= dc).length;

export const rungName = (rung: number): string => RUNGS[rung - 1] ?? 'Below Routine';

export const shiftDc = (dc: number, rungs: number): number =>
  DCS[clamp(rungOf(dc) + rungs, 1, DCS.length) - 1] as number;

/** A miss is at least one rung short, even of a DC that lies between two rungs. */
export const rungsShortOf = (dc: number, total: number): number =>
  total >= dc ? 0 : Math.max(1, rungOf(dc) - rungOf(total));

/** Reads a table that runs from Routine to Zen. */
export const atRung = <Cell>(table: Cell[], total: number): Cell | undefined =>
  table[rungOf(total) - 1];
