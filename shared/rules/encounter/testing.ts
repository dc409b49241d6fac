import { expect } from 'vitest';
import { Charts } from '../chart.ts';
import type { EncounterMode, Situation } from './mode.ts';
import { percentOf, Simulation, type Tally } from './simulate.ts';

/** Copies with the sheets given, under the names of their sides. */
export function situationFor(
  { schemas }: EncounterMode,
  sheetsBySide: Record<string, { sheet: object; own?: object }[]>,
  more: Partial<Situation> = {},
): Situation {
  const combatants = Object.entries(sheetsBySide)
    .flatMap(([side, members]) => members.map((member) => ({ side, ...member })))
    .map(({ side, sheet, own = {} }, index) => ({
      id: index + 1,
      name: `${side} ${index + 1}`,
      side,
      role: 'copy' as const,
      source: null,
      sheet: schemas.sheet.parse(sheet),
      own: schemas.own.parse(own),
      belongings: [],
    }));
  return {
    state: schemas.state.parse({}),
    combatants,
    level: null,
    began: 0,
    localDay: 1,
    ...more,
  };
}

/** It also checks that the situation is left as it was. */
export function simulate(mode: EncounterMode, situation: Situation, runs: number): Tally {
  const given = structuredClone(situation);
  const simulation = new Simulation(mode, situation, false, new Charts(), 1);
  for (let run = 0; run < runs; run++) simulation.play(run);
  expect(situation).toEqual(given);
  return simulation.tally;
}

/** The exact chance has to lie within the margin that the report states. */
export function expectChance(count: number | undefined, runs: number, exact: number): void {
  const { percent, margin } = percentOf('', count ?? NaN, runs);
  expect(Math.abs(percent.value - 100 * exact)).toBeLessThan(margin);
}
