import type { systemCommands } from '#shared/features/systems/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { findSystem } from '#shared/rules/loadedSystems.ts';
import { newSheet } from '#electron/core/entries/create.ts';
import { requireRow, sheetsOf } from '#electron/core/entries/read.ts';
import { writeSheet } from '#electron/core/entries/sheets.ts';
import { done, type HandlersOf } from '#electron/core/handler.ts';
import { systemIdsOn, vocabularyOf } from '#electron/core/settings/systems.ts';
import { sheetsTable, ruleSystemsTable } from '#electron/core/tables.ts';

export const systemHandlers: HandlersOf<typeof systemCommands> = {
  'system.list': ({ store }) => systemIdsOn(store),

  'system.vocabulary': ({ store }) => vocabularyOf(store),

  'system.switch'({ store }, { id, on }) {
    const { name } = findSystem(id);
    store.upsert(ruleSystemsTable, { id, switched_on: Number(on) });
    return done(`Switch ${name} ${on ? 'on' : 'off'}`);
  },

  'system.addSheet'({ store }, { id, system }) {
    const [row, { name }] = [requireRow(store, id), findSystem(system)];
    if (system in sheetsOf(store, id))
      throw new Refusal(`${row.name} has a sheet for ${name} already.`);
    writeSheet(
      store,
      id,
      system,
      newSheet(store, { ...row, details: JSON.parse(row.details) }, system),
    );
    return done(`Give ${row.name} a sheet for ${name}`);
  },

  'system.removeSheet'({ store }, { id, system }) {
    const [row, { name }] = [requireRow(store, id), findSystem(system)];
    store.delete(sheetsTable, { entry_id: id, system });
    return done(`Remove the ${name} sheet of ${row.name}`);
  },
};
