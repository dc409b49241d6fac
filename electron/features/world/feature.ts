import { worldCommands } from '#shared/features/world/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { worldHandlers } from './handlers.ts';
import * as tables from './tables.ts';

export const world = defineFeature({
  commands: worldCommands,
  handlers: worldHandlers,
  tables,
});
