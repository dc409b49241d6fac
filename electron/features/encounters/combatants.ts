import {
  type Encounter,
  MAX_COMBATANTS,
  USUAL_SIDES,
} from '#shared/features/encounters/commands.ts';
import type { Ref } from '#shared/model/entry.ts';
import { joinPatches, type Patch } from '#shared/model/patch.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { kinOf, nameOfKind } from '#shared/rules/encounter/fairFight.ts';
import { fightingKinds, findMode } from '#shared/rules/encounter/modes.ts';
import { requireLive, sheetsOf } from '#electron/core/entries/read.ts';
import { writeSheet } from '#electron/core/entries/sheets.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, type Context, done, type Handlers } from '#electron/core/handler.ts';
import { charactersOf } from '#electron/features/relations/index.ts';
import { play, updateEncounter } from './play.ts';
import {
  belongingsOf,
  type CombatantRow,
  modeFor,
  readEncounter,
  requireCombatant,
  requireFit,
} from './read.ts';
import { combatantsTable, type Prepared } from './tables.ts';
import { placeTokens } from './tokens.ts';

const ONE = 'entry_id = ? AND number = ?';

interface Newcomer {
  source: Ref | null;
  name: string;
  copy: boolean;
}

/** "Wolf 1", "Wolf 2", passing over the numbers that are taken. */
function copiesOf(
  source: Ref | null,
  name: string,
  count: number,
  { combatants }: Encounter,
): Newcomer[] {
  const taken = new Set(combatants.map((combatant) => combatant.name));
  if (count === 1 && !source && !taken.has(name)) return [{ source, name, copy: true }];
  const made: Newcomer[] = [];
  for (let number = 1; made.length < count; number += 1) {
    if (!taken.has(`${name} ${number}`))
      made.push({ source, name: `${name} ${number}`, copy: true });
  }
  return made;
}

function newcomers(
  store: Store,
  encounter: Encounter,
  { entryId, name, copies }: { entryId?: number; name?: string; copies?: number },
): Newcomer[] {
  if (entryId === undefined) {
    if (name === undefined) throw new Refusal('A combatant needs an entry or a name.');
    return copiesOf(null, name, copies ?? 1, encounter);
  }
  const [entry, mode] = [requireLive(store, entryId), findMode(encounter.mode)];
  const fights = fightingKinds(mode).includes(entry.kind);
  if (entry.kind === 'custom') requireFit(mode, entry);
  const characters = fights ? [entry] : charactersOf(store, entryId, MAX_COMBATANTS);
  // The bestiary holds sorts of creature, whose wounds must not carry over to the next of their sort.
  if (copies !== undefined || entry.kind === 'creature') {
    if (!fights) throw new Refusal(`${entry.name} is not a character to copy.`);
    return copiesOf(entry, name ?? entry.name, copies ?? 1, encounter);
  }
  const absent = characters.filter(({ id }) =>
    encounter.combatants.every(({ role, source }) => role === 'copy' || source?.id !== id),
  );
  if (absent.length === 0) throw new Refusal(`${entry.name} is in ${encounter.name} already.`);
  return absent.map((source) => ({ source, name: source.name, copy: false }));
}

/** Player characters join the others, and a copy its like, whatever their side has been named. */
function sideFor(added: Newcomer[], { combatants }: Encounter): string {
  if (added.some(({ source, copy }) => !copy && source?.kind === 'pc'))
    return combatants.find(({ role }) => role === 'player')?.side ?? USUAL_SIDES[0];
  const like = combatants.find(
    ({ role, source }) => role === 'copy' && source && source.id === added[0]?.source?.id,
  );
  return like?.side ?? USUAL_SIDES[1];
}

/** An empty encounter takes the rules of its first creature, which would otherwise fight with a blank sheet. */
function openingMode(
  store: Store,
  { combatants, status, mode }: Encounter,
  first: Ref | null | undefined,
): string | undefined {
  if (first?.kind !== 'creature' || combatants.length > 0 || status !== 'prepared')
    return undefined;
  const [sheets, suited = mode] = [sheetsOf(store, first.id), modeFor(store, first.id)];
  const fits = (id: string): boolean => findMode(id).system in sheets;
  return !fits(mode) && fits(suited) ? suited : undefined;
}

/** Lets a running fight react to a change among its combatants. */
function continueFight(context: Context, { id, status }: Encounter, entering: number[] = []): void {
  if (status !== 'running') return updateEncounter(context, id, {});
  play(context, id, (fight) => {
    for (const number of entering) fight.enter(number);
    fight.settle();
  });
}

/** Arms and hit points last beyond a reset. A position or an initiative of this fight does not. */
function prepare(store: Store, { id, status }: Encounter, number: number, set: Prepared): Prepared {
  const { sheet = {}, own = {} }: Prepared = JSON.parse(
    store.value(`SELECT prepared FROM combatants WHERE ${ONE}`, id, number) ?? '{}',
  );
  return {
    sheet: joinPatches(sheet, set.sheet ?? {}),
    own: status === 'prepared' ? (store.patched(JSON.stringify(own), set.own ?? {}) as Patch) : own,
  };
}

function requireRoom({ combatants }: Encounter, more: number): void {
  if (combatants.length + more > MAX_COMBATANTS)
    throw new Refusal(`An encounter holds at most ${MAX_COMBATANTS} combatants.`);
}

const nextNumber = (store: Store, id: number): number =>
  store.value<number>(
    'UPDATE encounters SET last_number = last_number + 1 WHERE entry_id = ? RETURNING last_number',
    id,
  ) as number;

export const combatantHandlers: Handlers<'combatant.'> = {
  'combatant.add'(context, { id, side, concealed, sheets = [], ...who }) {
    const encounter = readEncounter(context.store, id);
    const added = newcomers(context.store, encounter, who);
    requireRoom(encounter, added.length);
    const mode = sheets.length === 0 && openingMode(context.store, encounter, added[0]?.source);
    updateEncounter(context, id, mode ? { mode } : {});
    const numbers = added.map(({ source, name, copy }, index) => {
      const number = nextNumber(context.store, id);
      context.store.insert(combatantsTable, {
        entry_id: id,
        number,
        source_id: source?.id ?? null,
        copy: Number(copy),
        name,
        side: side ?? sideFor(added, encounter),
        concealed: Number(concealed),
        prepared: JSON.stringify({ sheet: sheets[index] }),
      });
      return number;
    });
    continueFight(context, encounter, numbers);
    if (encounter.map) placeTokens(context.store, id);
    const what = added.length === 1 ? added[0]?.name : `${added.length} combatants`;
    return done(`Add ${what} to ${encounter.name}`);
  },

  'combatant.update'(context, { id, combatant: number, set, base }) {
    const { store } = context;
    const encounter = readEncounter(store, id);
    const combatant = requireCombatant(encounter, number);
    assertFresh(combatant, base);
    const { system, schemas } = findMode(encounter.mode);
    const { name = combatant.name, side = combatant.side, concealed = combatant.concealed } = set;
    const [sheet] = (['sheet', 'own'] as const).map((part) =>
      parseOrRefuse(schemas[part], store.patched(JSON.stringify(combatant[part]), set[part] ?? {})),
    );
    const character = combatant.role === 'copy' ? null : combatant.source;
    if (character && name !== character.name)
      throw new Refusal(`${character.name} is renamed on their own page.`);
    if (character && set.sheet) writeSheet(store, character.id, system, sheet);
    const changes = { own: set.own, sheet: character ? undefined : set.sheet };
    const prepared = prepare(store, encounter, number, changes);
    store.run(
      `UPDATE combatants SET name = ?, side = ?, concealed = ?,
         prepared = ?, live = json_patch(live, ?) WHERE ${ONE}`,
      name,
      side,
      Number(concealed),
      JSON.stringify(prepared),
      JSON.stringify(changes),
      id,
      number,
    );
    continueFight(context, encounter);
    return done(`Change ${name} in ${encounter.name}`);
  },

  'combatant.setCount'({ store }, { id, combatant: number, copies }) {
    const encounter = readEncounter(store, id);
    const model = requireCombatant(encounter, number);
    if (encounter.status !== 'prepared') throw new Refusal(`${encounter.name} has started.`);
    if (model.role !== 'copy') throw new Refusal(`There is only one ${model.name}.`);
    const [kin, kind] = [kinOf(encounter.combatants, number), nameOfKind(model)];
    requireRoom(encounter, copies - kin.length);
    const row = store.find(combatantsTable, { entry_id: id, number }) as CombatantRow;
    const prepared = JSON.stringify(store.patched(row.prepared, { own: { spot: null } }));
    for (const { name } of copiesOf(model.source, kind, copies - kin.length, encounter))
      store.insert(combatantsTable, { ...row, number: nextNumber(store, id), name, prepared });
    for (const extra of kin.slice(copies))
      store.delete(combatantsTable, { entry_id: id, number: extra.id });
    placeTokens(store, id);
    return done(`Have ${copies} × ${kind} in ${encounter.name}`);
  },

  'combatant.belongings': ({ store }, { entryId, system }) => belongingsOf(store, system, entryId),

  'combatant.remove'(context, { id, combatant: number }) {
    const encounter = readEncounter(context.store, id);
    const { name } = requireCombatant(encounter, number);
    context.store.run(`DELETE FROM combatants WHERE ${ONE}`, id, number);
    continueFight(context, encounter);
    return done(`Remove ${name} from ${encounter.name}`);
  },
};
