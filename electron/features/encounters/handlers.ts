import { pick } from 'es-toolkit';
import type {
  encounterCommands,
  EncounterStatus,
  LogLine,
} from '#shared/features/encounters/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { conductOf } from '#shared/rules/encounter/conduct.ts';
import { findMode, modesOf } from '#shared/rules/encounter/modes.ts';
import { makeMove } from '#shared/rules/encounter/play.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import { requireRef } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type HandlersOf } from '#electron/core/handler.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { advanceClock } from '#electron/features/clock/index.ts';
import { fileReport, Notes } from '#electron/features/chronicle/index.ts';
import { battleMap } from './battleMap.ts';
import { combatantHandlers } from './combatants.ts';
import { plainSheetHandlers } from './plainSheet.ts';
import { play, updateEncounter } from './play.ts';
import {
  encounterRow,
  readEncounter,
  requireCombatant,
  requireFit,
  runningEncounters,
} from './read.ts';
import { combatantsTable, encounterLinesTable, encounterSidesTable } from './tables.ts';
import { clearTokens, placeTokens, tokenHandlers } from './tokens.ts';

const STATUS_TEXTS = { prepared: 'has not started', running: 'has started', over: 'is over' };

/** Returns the encounter's name. */
function requireStatus(store: Store, id: number, wanted: EncounterStatus): string {
  const { status } = encounterRow(store, id);
  const { name } = requireRef(store, id);
  if (status !== wanted) throw new Refusal(`${name} ${STATUS_TEXTS[status]}.`);
  return name;
}

export const encounterHandlers: HandlersOf<typeof encounterCommands> = {
  ...combatantHandlers,
  ...plainSheetHandlers,
  ...tokenHandlers,

  'encounter.get': ({ store }, { id }) => readEncounter(store, id),
  'encounter.running': ({ store }) => runningEncounters(store),

  'encounter.log': ({ store }, { id, offset, limit }) => ({
    total: store.count('encounter_lines WHERE entry_id = ?', id),
    lines: store
      .rows<LogLine & { figures: string }>(
        `SELECT id, moment AS "when", text, figures FROM encounter_lines
         WHERE entry_id = ? ORDER BY id DESC LIMIT ? OFFSET ?`,
        id,
        limit,
        offset,
      )
      .map((line) => ({ ...line, figures: JSON.parse(line.figures) })),
  }),

  'encounter.update'(context, { id, set, base }) {
    const { store } = context;
    const row = encounterRow(store, id);
    assertFresh(row, base);
    const { mode = row.mode, seed = row.seed, mapId = row.map_id } = set;
    if (set.mapId && !battleMap(store, mapId))
      throw new Refusal(`${requireRef(store, set.mapId).name} is not a map with a picture.`);
    if (mode !== row.mode) {
      const rules = findMode(mode);
      if (!modesOf(allSystems()).includes(rules))
        throw new Refusal(`There is no way to run encounters named "${mode}".`);
      requireStatus(store, id, 'prepared');
      for (const { source } of readEncounter(store, id).combatants)
        if (source?.kind === 'custom') requireFit(rules, source);
      store.run(
        `UPDATE combatants SET prepared = json_patch('{}',
           json_object('own', json_object('spot', prepared -> '$.own.spot'))) WHERE entry_id = ?`,
        id,
      );
    }
    const state = JSON.stringify({ ...JSON.parse(row.state), ...pick(set, ['grouped']) });
    updateEncounter(context, id, { mode, seed, state, map_id: mapId });
    if (mapId !== row.map_id) {
      clearTokens(store, id);
      placeTokens(store, id);
      return done(`Change the map of ${requireRef(store, id).name}`);
    }
    return done(
      `Change the ${set.seed === undefined ? 'rules' : 'seed'} of ${requireRef(store, id).name}`,
    );
  },

  'encounter.conduct'(context, { id, side, set }) {
    const encounter = readEncounter(context.store, id);
    const mode = findMode(encounter.mode);
    if (!encounter.combatants.some((one) => one.side === side))
      throw new Refusal(`${encounter.name} has no side named ${side}.`);
    if (set.tactics !== undefined && !Object.hasOwn(mode.tactics ?? {}, set.tactics))
      throw new Refusal(`${mode.title} has no tactics named "${set.tactics}".`);
    const before = conductOf(encounter, side);
    const { tactics = before.tactics, morale = before.morale } = set;
    context.store.upsert(encounterSidesTable, { entry_id: id, side, tactics, morale });
    return done(`Change the ${set.tactics ? 'tactics' : 'morale'} of ${side} in ${encounter.name}`);
  },

  'encounter.start'(context, { id }) {
    const name = requireStatus(context.store, id, 'prepared');
    updateEncounter(context, id, { status: 'running', started_at: campaignNow(context.store) });
    play(context, id, (fight, { combatants }) => {
      if (combatants.length === 0) throw new Refusal(`${name} has no combatants yet.`);
      for (const combatant of combatants) fight.enter(combatant.id);
      fight.settle();
    });
    return done(`Start ${name}`);
  },

  'encounter.move'(context, { id, combatant, move, answers, dice }) {
    const name = requireStatus(context.store, id, 'running');
    const label = play(
      context,
      id,
      (fight, encounter) => {
        const by = requireCombatant(encounter, combatant);
        return `${by.name}: ${makeMove(fight, by, move, answers).label}`;
      },
      dice,
    );
    return done(`${label}, in ${name}`);
  },

  'encounter.end'(context, { id }) {
    const { store } = context;
    const name = requireStatus(store, id, 'running');
    const seconds = play(context, id, (fight) => {
      fight.end?.();
      return fight.seconds();
    });
    updateEncounter(context, id, { status: 'over' });
    // Two fights that ran side by side take their time once.
    const endedAt = encounterRow(store, id).started_at + seconds;
    const [at, label, notes] = [campaignNow(store), `End ${name}`, new Notes()];
    if (endedAt > at) advanceClock(context, endedAt, { notes });
    if (notes.kept.length > 0) fileReport(store, { label, actorId: id, at, until: endedAt, notes });
    return done(label);
  },

  'encounter.reset'(context, { id }) {
    const { grouped } = JSON.parse(encounterRow(context.store, id).state);
    updateEncounter(context, id, { status: 'prepared', state: JSON.stringify({ grouped }) });
    context.store.update(combatantsTable, { entry_id: id }, { live: null });
    context.store.delete(encounterLinesTable, { entry_id: id });
    return done(`Prepare ${requireRef(context.store, id).name} again`);
  },
};
