import { union } from 'es-toolkit';
import type { CastMember, playCommands } from '#shared/features/play/commands.ts';
import { titleOf } from '#shared/features/plots/model.ts';
import { Refusal } from '#shared/refusal.ts';
import { fold, nameKey } from '#shared/text/fold.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { requireRow, toRef, requireLive } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type HandlersOf } from '#electron/core/handler.ts';
import { castHandlers, readSession, sessionHead } from '#electron/features/plots/index.ts';
import { encounterHandlers, modeFor } from '#electron/features/encounters/index.ts';
import { improviseNpc } from '#electron/features/npcs/index.ts';
import { randomTableHandlers } from '#electron/features/randomTables/index.ts';
import { attend } from './attendance.ts';
import { tableResults } from './happenings.ts';
import { partyPlace } from './partyPlace.ts';
import { appendToLog, logHandlers } from './log.ts';
import { hasPools } from './pools.ts';
import { addQuickNote, quickNoteHandlers } from './notes.ts';
import { currentSession, ensureSession, readPlayRow, writePlayRow } from './state.ts';

const MAX_PARTY = 30;

function toCastMember(store: Store, id: number): CastMember {
  const row = requireRow(store, id);
  return { ...toRef(row), picture: row.picture, visibility: row.visibility };
}

function party(store: Store): CastMember[] {
  return store
    .values<number>(
      "SELECT id FROM entries WHERE kind = 'pc' AND trashed_at IS NULL ORDER BY sort_key(name) LIMIT ?",
      MAX_PARTY,
    )
    .map((id) => toCastMember(store, id));
}

export const playHandlers: HandlersOf<typeof playCommands> = {
  ...quickNoteHandlers,
  ...logHandlers,

  'stage.get'({ store }) {
    const { shows_date, shows_turns, shows_roll } = readPlayRow(store);
    const current = currentSession(store);
    const session = current && readSession(store, current.id);
    const cast = session?.cast.filter(({ trashed }) => !trashed) ?? [];
    return {
      session: session ? { ...session, cast: cast.map(({ id }) => toCastMember(store, id)) } : null,
      party: party(store),
      kept: { date: shows_date === 1, turns: shows_turns === 1, roll: shows_roll === 1 },
    };
  },

  'stage.attend'({ store }, { present }) {
    attend(store, present);
    return null;
  },

  'stage.rollTable'(context, input) {
    const { store } = context;
    const value = randomTableHandlers['rolls.roll'](context, input);
    const { name } = requireRow(store, input.id);
    appendToLog(store, () => tableResults(store, name, value));
    return { value, label: `Roll on ${name}` };
  },

  'stage.enter'(context, { text }) {
    const named = context.store
      .rows<{ id: number; name: string }>(
        'SELECT id, name FROM search_keys JOIN entries ON id = entry_id WHERE key = ?',
        nameKey(text),
      )
      .find(({ name }) => fold(name) === fold(text));
    if (named) return { value: named.id, label: `Open ${named.name}` };
    return done(addQuickNote(context.store, text).label);
  },

  'stage.chooseSession'({ store }, { id }) {
    const { name, status } = sessionHead(store, requireLive(store, id).id);
    if (status === 'played')
      throw new Refusal(`${name} has been played. Mark it as planned to run it again.`);
    writePlayRow(store, { session_id: id });
    return done(`Run ${name}`);
  },

  'stage.improvise'(context, { seed }) {
    const { store } = context;
    const { id: value, name } = improviseNpc(store, seed, partyPlace(store));
    castHandlers['cast.add'](context, { id: ensureSession(store).id, memberIds: [value] });
    return { value, label: `Improvise ${name}` };
  },

  'stage.improviseFight'(context, { foeId }) {
    const { store } = context;
    const name = foeId
      ? `Fight with ${titleOf({ text: requireLive(store, foeId).name })}`
      : 'A fight';
    const id = createEntry(store, { kind: 'encounter', name, placeId: partyPlace(store) });
    if (foeId)
      encounterHandlers['encounter.update'](context, { id, set: { mode: modeFor(store, foeId) } });
    const entryIds = union(
      party(store).map((member) => member.id),
      foeId ? [foeId] : [],
    );
    for (const entryId of entryIds)
      encounterHandlers['combatant.add'](context, { id, entryId, concealed: false });
    // A game's rules would refuse them, or make up numbers in place of the hit points on the screen.
    // A creature has no say beside the party, since its copy keeps its numbers either way.
    const named = entryIds.filter((entryId) => requireLive(store, entryId).kind !== 'creature');
    if (named.length > 0 && !named.some((entryId) => hasPools(store, entryId)))
      encounterHandlers['encounter.update'](context, { id, set: { mode: 'plain' } });
    castHandlers['cast.add'](context, { id: ensureSession(store).id, memberIds: [id] });
    return { value: id, label: `Prepare ${name}` };
  },
};
