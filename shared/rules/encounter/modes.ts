import { Refusal } from '#shared/refusal.ts';
import type { Charts } from '../chart.ts';
import { ownerOf } from '../loadedSystems.ts';
import type { RuleSystem } from '../system.ts';
import { RecordingRoller } from '../world/roller.ts';
import type { EncounterMode, Fight, Situation } from './mode.ts';
import { plainMode } from './plain.ts';

/** The first is the one that a new encounter takes. */
export const modesOf = (some: RuleSystem[]): EncounterMode[] => [
  ...some.flatMap((system) => system.encounterModes ?? []),
  plainMode,
];

export function findMode(id: string): EncounterMode {
  const mode = (ownerOf(id)?.encounterModes ?? [plainMode]).find((known) => known.id === id);
  if (!mode) throw new Refusal(`There is no way to run encounters named "${id}".`);
  return mode;
}

/** Opens an encounter to be looked at. With `typedDice`, a move can be tried until it wants a die. */
export function viewFight(
  encounter: Situation & { mode: string },
  charts: Charts,
  typedDice: number[] = [],
): Fight {
  return findMode(encounter.mode).open(encounter, { charts, dice: new RecordingRoller(typedDice) });
}
