import { encounterCommands } from '#shared/features/encounters/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { encounterHandlers } from './handlers.ts';
import * as tables from './tables.ts';

export const encounters = defineFeature({
  commands: encounterCommands,
  handlers: encounterHandlers,
  tables,
});
