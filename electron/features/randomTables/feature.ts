import { randomTableCommands } from '#shared/features/randomTables/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { randomTableHandlers } from './handlers.ts';
import * as tables from './tables.ts';

export const randomTables = defineFeature({
  commands: randomTableCommands,
  handlers: randomTableHandlers,
  tables,
});
