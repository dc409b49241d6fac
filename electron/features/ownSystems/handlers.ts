import { isEqual } from 'es-toolkit';
import { KINDS } from '#shared/model/kinds.ts';
import { type Definition, parseDefinition } from '#shared/ownSystems/definition.ts';
import { keepingRemoved, renameField } from '#shared/ownSystems/edits.ts';
import {
  checkedDefinition,
  isReservedId,
  readSystemFile,
  writeSystemFile,
} from '#shared/ownSystems/file.ts';
import { findMistakes } from '#shared/ownSystems/mistakes.ts';
import { systemIdFrom } from '#shared/ownSystems/newIds.ts';
import { ownSheet } from '#shared/ownSystems/sheetData.ts';
import { EMPTY_SYSTEM } from '#shared/ownSystems/starters/empty.ts';
import { STARTERS } from '#shared/ownSystems/starters/index.ts';
import { applySteps } from '#shared/ownSystems/steps.ts';
import { changedElsewhere, Refusal } from '#shared/refusal.ts';
import { ownSystems } from '#shared/rules/loadedSystems.ts';
import { describeAll, requireRows, sheetsOf } from '#electron/core/entries/read.ts';
import { writeSheet } from '#electron/core/entries/sheets.ts';
import { surroundingsOf } from '#electron/core/entries/surroundings.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { chartEdits, loadCharts } from '#electron/core/settings/charts.ts';
import { ownSystemsTable } from '#electron/core/tables.ts';
import { followRenames } from './followRenames.ts';

const MAX_SYSTEMS = 30;

/** With the cells that were edited on the Charts screen. They become its own when it is next saved. */
function findDefinition(store: Store, id: string): Definition | undefined {
  const row = store.find(ownSystemsTable, { id });
  if (!row) return undefined;
  const definition: Definition = JSON.parse(row.definition);
  for (const edit of chartEdits(store).cells) {
    const chart = definition.charts.find((one) => `${id}.${one.id}` === edit.chart);
    const cells = chart?.rows.find(([name]) => name === edit.row);
    const place = chart?.columns.indexOf(edit.column) ?? -1;
    if (cells && place >= 0) cells[place + 1] = edit.value;
  }
  return definition;
}

function requireDefinition(store: Store, id: string): Definition {
  const definition = findDefinition(store, id);
  if (!definition) throw new Refusal(`This campaign has no system of its own with the id "${id}".`);
  return definition;
}

function save(store: Store, definition: Definition): void {
  const before = findDefinition(store, definition.id);
  if (!before && store.count('own_systems') >= MAX_SYSTEMS)
    throw new Refusal(`A campaign holds at most ${MAX_SYSTEMS} systems of its own.`);
  const kept = parseDefinition(keepingRemoved(before, definition));
  store.upsert(ownSystemsTable, { id: kept.id, definition: JSON.stringify(kept) });
  store.run('DELETE FROM chart_edits WHERE chart GLOB ?', `${kept.id}.*`);
  if (before) followRenames(store, before, kept);
}

/** An edit has named its place already, so its refusal gives only the cause. */
function withoutPlace(check: () => Definition): Definition {
  try {
    return check();
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(error.message.replace(/^At [^:]*: /, ''), error.code)
      : error;
  }
}

export const ownSystemHandlers: Handlers<'ownSystem.'> = {
  'ownSystem.list': ({ store }) => ownSystems().map(({ id }) => requireDefinition(store, id)),

  'ownSystem.start'({ store }, { from, name: given }) {
    const starter = parseDefinition(from ? STARTERS[from] : EMPTY_SYSTEM);
    const isTaken = (id: string): boolean => isReservedId(id) || !!findDefinition(store, id);
    const id = systemIdFrom(given ?? starter.id, isTaken);
    // A second copy has the number that its id ends in.
    const name = given ?? starter.name + id.slice(starter.id.length).replace('-', ' ');
    save(store, { ...starter, id, name });
    return { label: `Add the system ${name}`, value: id };
  },

  'ownSystem.edit'({ store }, { id, steps }) {
    const before = requireDefinition(store, id);
    const edited = withoutPlace(() => checkedDefinition({ ...applySteps(before, steps), id }));
    save(store, edited);
    return done(`Edit the system ${edited.name}`);
  },

  'ownSystem.save'({ store }, { definition: given, base }) {
    const definition = checkedDefinition(given);
    const before = findDefinition(store, definition.id);
    if (base && !isEqual(base, before)) throw changedElsewhere();
    save(store, definition);
    return {
      label: `${before ? 'Edit' : 'Add'} the system ${definition.name}`,
      value: findMistakes(definition),
    };
  },

  'ownSystem.rename'({ store }, { id, name, ...address }) {
    const definition = withoutPlace(() =>
      checkedDefinition(renameField(requireDefinition(store, id), address, name)),
    );
    save(store, definition);
    return done(`Rename a field of ${definition.name} to ${name}`);
  },

  'ownSystem.remove'({ store }, { id }) {
    const { name } = requireDefinition(store, id);
    store.delete(ownSystemsTable, { id });
    return done(`Remove the system ${name}`);
  },

  'ownSystem.giveSheet'({ store, each }, { id, sheet: sheetId, ids }) {
    const { name, sheets } = requireDefinition(store, id);
    const sheet = sheets.find((one) => one.id === sheetId);
    if (!sheet) throw new Refusal(`${name} has no sheet with the id "${sheetId}".`);
    const rows = requireRows(store, ids);
    each('Adding sheets', rows, (row) => {
      if (!sheet.for.some((subject) => subject === KINDS[row.kind].subject))
        throw new Refusal(`The sheet ${sheet.label} is not for the kind of ${row.name}.`);
      const data = ownSheet.parse(sheetsOf(store, row.id)[id] ?? {});
      writeSheet(store, row.id, id, { ...data, sheet: sheetId });
    });
    return done(`Give ${describeAll(rows)} the sheet ${sheet.label} of ${name}`);
  },

  'ownSystem.surroundings'({ store }, { id, entryId }) {
    const around = surroundingsOf(store, loadCharts(store))(entryId, id);
    // A Map's loop also visits what is added during it.
    const held = new Map([[entryId, around.held?.() ?? []]]);
    for (const items of held.values())
      for (const item of items) held.set(item.id, around.held?.(item.id) ?? []);
    return { level: around.level, realm: around.realm?.(), held: Object.fromEntries(held) };
  },

  'ownSystem.export': ({ store }, { id }) => writeSystemFile(requireDefinition(store, id)),

  'ownSystem.load'({ store }, { text, replace }) {
    const definition = readSystemFile(text);
    const { id, name } = definition;
    const here = findDefinition(store, id);
    if (here && !replace && writeSystemFile(here) !== writeSystemFile(definition))
      throw new Refusal(
        `${here.name} has the id "${id}" here already. Choose to replace it, or give the file another id.`,
      );
    save(store, definition);
    return { label: `Load the system ${name}`, value: id };
  },
};
