import { chronicleCommands } from '#shared/features/chronicle/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { chronicleHandlers } from './handlers.ts';
import * as tables from './tables.ts';

export const chronicle = defineFeature({
  commands: chronicleCommands,
  handlers: chronicleHandlers,
  tables,
});
