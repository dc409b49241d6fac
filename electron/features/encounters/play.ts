import { isEqual } from 'es-toolkit';
import type { Encounter, Participant } from '#shared/features/encounters/commands.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import type { EncounterMode, Fight } from '#shared/rules/encounter/mode.ts';
import { findMode, modesOf } from '#shared/rules/encounter/modes.ts';
import { RecordingRoller } from '#shared/rules/world/roller.ts';
import { writeSheet } from '#electron/core/entries/sheets.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import { type EncounterRow, encounterRow, readEncounter } from './read.ts';
import { encountersTable, combatantsTable, encounterLinesTable, type Live } from './tables.ts';

export function updateEncounter(
  { store, wallClock }: Context,
  id: number,
  set: Partial<EncounterRow>,
): void {
  const { mode, status, state, seed, started_at, map_id } = { ...encounterRow(store, id), ...set };
  store.upsert(encountersTable, {
    entry_id: id,
    mode,
    status,
    state,
    seed,
    started_at,
    map_id,
    played_at: status === 'running' ? wallClock() : 0,
  });
}

/** Writes what a move changed: to the combatant, and to the sheets of a named character. */
function saveCombatant(
  store: Store,
  mode: EncounterMode,
  id: number,
  now: Participant,
  before?: Participant,
): void {
  const { sheet, own, belongings } = now;
  const isChanged = !isEqual(sheet, before?.sheet);
  // What could not be read back is refused now.
  if (isChanged) parseOrRefuse(mode.schemas.sheet, sheet);
  parseOrRefuse(mode.schemas.own, own);
  const live: Live = now.role === 'copy' ? { sheet, own, belongings } : { own };
  store.update(combatantsTable, { entry_id: id, number: now.id }, { live: JSON.stringify(live) });
  if (now.role === 'copy' || !now.source) return;
  if (isChanged) writeSheet(store, now.source.id, mode.system, sheet);
  for (const [index, belonging] of belongings.entries()) {
    if (!isEqual(belonging, before?.belongings[index]))
      writeSheet(store, belonging.id, mode.system, belonging.sheet);
  }
}

/** Lets the mode work on a running encounter, and saves all that it changed and said. */
export function play<Result>(
  context: Context,
  id: number,
  work: (fight: Fight, encounter: Encounter) => Result,
  typedDice: number[] = [],
): Result {
  const { store } = context;
  const encounter = readEncounter(store, id);
  const before = structuredClone(encounter.combatants);
  const mode = findMode(encounter.mode);
  if (!modesOf(systemsOn(store)).includes(mode))
    throw new Refusal(`${encounter.name} runs by a rule system that is switched off.`);
  const dice = new Dice(encounterRow(store, id).seed);
  const fight: Fight = mode.open(encounter, {
    charts: loadCharts(store),
    dice: new RecordingRoller(typedDice, dice),
    say: (text, ...figures) =>
      store.insert(encounterLinesTable, {
        entry_id: id,
        moment: fight.when(),
        text,
        figures: JSON.stringify(figures),
      }),
  });
  const result = work(fight, encounter);
  encounter.combatants.forEach((now, index) => saveCombatant(store, mode, id, now, before[index]));
  updateEncounter(context, id, {
    state: JSON.stringify(encounter.state),
    seed: dice.between(0, 2 ** 31 - 1),
  });
  return result;
}
