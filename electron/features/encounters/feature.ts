import { encounterCommands } from '#shared/features/encounters/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { encounterHandlers } from './handlers.ts';
import * as tables from './tables.ts';

export const encounters = defineFeature({
  commands: encounterCommands,
  handlers: encounterHandlers,
  tables,
  keepsKind(store, id) {
    const fights = store.count(
      `encounters e WHERE status = 'running' AND (entry_id = @id
       OR EXISTS (SELECT 1 FROM combatants c WHERE c.entry_id = e.entry_id AND source_id = @id))`,
      { id },
    );
    return fights > 0 ? 'End the fight first.' : undefined;
  },
});
