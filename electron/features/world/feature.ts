import { worldCommands } from '#shared/features/world/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { worldHandlers } from './handlers.ts';

export const world = defineFeature({
  commands: worldCommands,
  handlers: worldHandlers,
});
