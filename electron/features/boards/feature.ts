import { boardCommands } from '#shared/features/boards/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { boardHandlers } from './handlers.ts';
import * as tables from './tables.ts';

export const boards = defineFeature({
  commands: boardCommands,
  handlers: boardHandlers,
  tables,
});
