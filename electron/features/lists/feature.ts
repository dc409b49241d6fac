import { listCommands } from '#shared/features/lists/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { listHandlers } from './handlers.ts';
import * as tables from './tables.ts';

export const lists = defineFeature({
  commands: listCommands,
  handlers: listHandlers,
  tables,
});
