import { attempt, countBy, maxBy, memoize, omit, uniq } from 'es-toolkit';
import type { Encounter, Participant } from '#shared/features/encounters/commands.ts';
import type { Entry, Ref } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import type { Belonging, EncounterMode } from '#shared/rules/encounter/mode.ts';
import { fightingKinds, findMode, modesOf, viewFight } from '#shared/rules/encounter/modes.ts';
import { plainMode } from '#shared/rules/encounter/plain.ts';
import { PLAIN_SYSTEM } from '#shared/rules/encounter/plainSheet.ts';
import { isBuiltIn } from '#shared/rules/loadedSystems.ts';
import {
  fieldsOf,
  holdersOf,
  readEntry,
  realmAmong,
  requireKind,
  requireRef,
  requireRow,
  sheetsOf,
  toRef,
} from '#electron/core/entries/read.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import { battleMap } from './battleMap.ts';
import { preparedSheet } from './prepared.ts';
import type { RowOf } from '#electron/core/file/table.ts';
import {
  encountersTable,
  encounterSidesTable,
  combatantsTable,
  type Live,
  type Prepared,
} from './tables.ts';

export type EncounterRow = Omit<
  RowOf<typeof encountersTable>,
  'entry_id' | 'played_at' | 'last_number'
>;
export type CombatantRow = RowOf<typeof combatantsTable>;

export function encounterRow(store: Store, id: number): EncounterRow {
  requireKind(store, id, 'encounter');
  return (
    store.find(encountersTable, { entry_id: id }) ?? {
      mode: modesOf(systemsOn(store))[0]?.id ?? '',
      status: 'prepared',
      state: '{}',
      seed: store.value<number>('SELECT random() & 0x7fffffff') ?? 0,
      started_at: 0,
      map_id: null,
    }
  );
}

export function belongingsOf(
  store: Store,
  system: string,
  holder: number | null,
  consulted: number[] = [],
): Belonging[] {
  return store
    .rows<Belonging & { sheet: string }>(
      `SELECT id, kind, name, data AS sheet FROM entries JOIN sheets ON entry_id = id AND system = +?
       WHERE (place_id = +? OR id IN ${LISTED}) AND +trashed_at IS NULL ORDER BY +id`,
      system,
      holder,
      JSON.stringify(consulted),
    )
    .map((row) => ({ ...row, sheet: JSON.parse(row.sheet) }));
}

function participantOf(store: Store, mode: EncounterMode, row: CombatantRow): Participant {
  const entry = row.source_id === null ? null : requireRow(store, row.source_id);
  const source = entry && { ...toRef(entry), picture: entry.picture };
  const named = row.copy === 0 && source !== null;
  const prepared: Prepared = JSON.parse(row.prepared);
  const live: Live | null = JSON.parse(row.live ?? 'null');
  let sheet = mode.schemas.sheet.parse(
    live?.sheet ?? (source && sheetsOf(store, source.id)[mode.system]) ?? {},
  );
  if (!named && live?.sheet === undefined) {
    const template = mode.rested?.(sheet) ?? sheet;
    ({ sheet } = preparedSheet(store, mode.schemas.sheet, template, prepared.sheet ?? {}));
  }
  return {
    id: row.number,
    name: named ? source.name : row.name,
    side: row.side,
    role: named ? (source.kind === 'pc' ? 'player' : 'named') : 'copy',
    source,
    concealed: row.concealed === 1,
    sheet,
    own: mode.schemas.own.parse(live?.own ?? prepared.own ?? {}) as Participant['own'],
    belongings:
      live?.belongings ?? belongingsOf(store, mode.system, row.source_id, mode.consults?.(sheet)),
  };
}

/** The life and initiative that a copy would have by the rules of its template's sheet. */
function sheetAsFields(store: Store, row: CombatantRow, sourceId: number): Participant['fields'] {
  const mode = findMode(modeFor(store, sourceId) ?? plainMode.id);
  // A built-in game makes up numbers for a sheet that was never filled in.
  if (mode.readsFields || isBuiltIn(mode.system) || !(mode.system in sheetsOf(store, sourceId)))
    return [];
  const copy = participantOf(store, mode, { ...row, prepared: '{}', live: null });
  const state = mode.schemas.state.parse({});
  const fight = viewFight(
    { mode: mode.id, state, combatants: [copy], level: null, began: 0, localDay: DAY },
    loadCharts(store),
  );
  return [
    { name: 'Hit points', value: `${fight.standing(copy.id).pools[0]?.full ?? ''}` },
    // The system's formula may have a mistake.
    { name: 'Initiative', value: attempt(() => fight.initiativeDice?.(copy.id))[1] ?? '' },
  ];
}

function participantsOf(store: Store, mode: EncounterMode, id: number): Participant[] {
  const fromSheet = memoize((row: CombatantRow) => sheetAsFields(store, row, row.source_id ?? 0), {
    getCacheKey: (row) => row.source_id,
  });
  return store.all(combatantsTable, { entry_id: id }, 'number').map((row) => {
    const one = participantOf(store, mode, row);
    if (!mode.readsFields || !one.source) return one;
    const own = fieldsOf(store, one.source.id).map(({ name, value }) => ({ name, value }));
    // A named character's sheet keeps wounds of its own, which these rules would not reach.
    const more = (one.role === 'copy' && fromSheet(row)) || [];
    return { ...one, fields: [...own, ...more] };
  });
}

/**
 * The realm where most of the players' characters stand. Failing that it goes by the other named
 * characters, and last by the templates of copies, which are often kept somewhere else.
 */
function realmOfCombatants(store: Store, combatants: Participant[]): Entry['realm'] {
  for (const wanted of ['player', 'named', 'copy']) {
    const ids = combatants.flatMap(({ role, source }) => (role === wanted && source?.id) || []);
    const placed = uniq(ids).flatMap((id) => {
      const realm = realmAmong(holdersOf(store, requireRow(store, id)));
      return realm ? { id, realmId: realm.id } : [];
    });
    const counts = countBy(placed, ({ realmId }) => realmId);
    const inCommonest = maxBy(placed, ({ realmId }) => counts[realmId] ?? 0);
    if (inCommonest) return readEntry(store, inCommonest.id).realm;
  }
  return null;
}

export function readEncounter(store: Store, id: number): Encounter {
  const row = encounterRow(store, id);
  const mode = findMode(row.mode);
  const entry = readEntry(store, id);
  const combatants = participantsOf(store, mode, id);
  const realm = entry.realm ?? realmOfCombatants(store, combatants);
  return {
    id,
    name: entry.name,
    mode: mode.id,
    status: row.status,
    realm,
    level: realm?.level ?? null,
    realmSheet: realm ? sheetsOf(store, realm.id)[mode.system] : undefined,
    began: row.status === 'prepared' ? campaignNow(store) : row.started_at,
    localDay: (realm && readEntry(store, realm.id).details.dayLength) ?? DAY,
    state: mode.schemas.state.parse(JSON.parse(row.state)),
    combatants,
    sides: store
      .all(encounterSidesTable, { entry_id: id }, 'side')
      .map((chosen) => omit(chosen, ['entry_id'])),
    map: battleMap(store, row.map_id),
  };
}

/** The rules that suit a foe. A sheet of the user's own system counts most, since they chose it. */
export function modeFor(store: Store, foeId: number): string | undefined {
  const [{ kind }, sheets] = [requireRef(store, foeId), sheetsOf(store, foeId)];
  const fitting = modesOf(systemsOn(store)).filter((mode) => fightingKinds(mode).includes(kind));
  const sheeted = fitting.filter(({ system }) => system in sheets && system !== PLAIN_SYSTEM);
  return (sheeted.find(({ system }) => !isBuiltIn(system)) ?? sheeted[0] ?? fitting[0])?.id;
}

export function requireFit(mode: EncounterMode, { kind, name }: Ref): void {
  if (!fightingKinds(mode).includes(kind))
    throw new Refusal(`${name} cannot fight by the rules of ${mode.title}.`);
}

export function requireCombatant({ name, combatants }: Encounter, number: number): Participant {
  const found = combatants.find(({ id }) => id === number);
  if (!found) throw new Refusal(`There is no combatant ${number} in ${name}.`);
  return found;
}

/** The last played comes first. */
export function runningEncounters(store: Store): Ref[] {
  return store
    .values<number>(
      "SELECT entry_id FROM encounters WHERE status = 'running' ORDER BY played_at DESC",
    )
    .map((id) => requireRef(store, id))
    .filter(({ trashed }) => !trashed);
}
