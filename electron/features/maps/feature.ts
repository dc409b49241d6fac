import { mapCommands } from '#shared/features/maps/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { mapHandlers } from './handlers.ts';

export const maps = defineFeature({
  commands: mapCommands,
  handlers: mapHandlers,
});
