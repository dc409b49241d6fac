import { statBlockCommands } from '#shared/features/statBlocks/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { statBlockHandlers } from './handlers.ts';

export const statBlocks = defineFeature({
  commands: statBlockCommands,
  handlers: statBlockHandlers,
});
