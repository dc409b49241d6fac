import { memoize } from 'es-toolkit';
import { z } from 'zod';
import { KIND_IDS, type Kind, KINDS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Charts } from '../chart.ts';
import { isBuiltIn, ownerOf } from '../loadedSystems.ts';
import type { RuleSystem } from '../system.ts';
import { RecordingRoller } from '../world/roller.ts';
import type { EncounterMode, Fight, Situation } from './mode.ts';
import { plainMode } from './plain.ts';

/** The first is the one that a new encounter takes. */
export const modesOf = (some: RuleSystem[]): EncounterMode[] => [
  ...some.flatMap((system) => system.encounterModes ?? []),
  plainMode,
];

export const ownModeId = (system: string): string => `${system}.fight`;

/**
 * Stands in for the mode of a user's system that was removed, or that an import has yet to add. It
 * keeps what is stored and shows the turn order. No move is made by it, since it is never switched on.
 */
const standIn = memoize((system: string): EncounterMode => ({
  ...plainMode,
  id: ownModeId(system),
  system,
  schemas: { ...plainMode.schemas, sheet: z.looseObject({}) },
  rested: undefined,
}));

export function findMode(id: string): EncounterMode {
  const mode = (ownerOf(id)?.encounterModes ?? [plainMode]).find((known) => known.id === id);
  if (mode) return mode;
  const [system = ''] = id.split('.');
  if (id === ownModeId(system) && !isBuiltIn(system)) return standIn(system);
  throw new Refusal(`There is no way to run encounters named "${id}".`);
}

export const fightingKinds = ({ subjects = ['character'] }: EncounterMode): Kind[] =>
  KIND_IDS.filter((kind) => subjects.some((subject) => subject === KINDS[kind].subject));

/** Opens an encounter to be looked at. With `typedDice`, a move can be tried until it wants a die. */
export function viewFight(
  encounter: Situation & { mode: string },
  charts: Charts,
  typedDice: number[] = [],
): Fight {
  return findMode(encounter.mode).open(encounter, { charts, dice: new RecordingRoller(typedDice) });
}
