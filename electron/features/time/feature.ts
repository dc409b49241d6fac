import { timeCommands } from '#shared/features/time/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { timeHandlers } from './handlers.ts';
import * as tables from './tables.ts';

export const time = defineFeature({
  commands: timeCommands,
  handlers: timeHandlers,
  tables,
});
