import { mapCommands } from '#shared/features/maps/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { mapHandlers } from './handlers.ts';
import * as tables from './tables.ts';

export const maps = defineFeature({
  commands: mapCommands,
  handlers: mapHandlers,
  tables,
});
