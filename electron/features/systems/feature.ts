import { systemCommands } from '#shared/features/systems/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { systemHandlers } from './handlers.ts';

export const systems = defineFeature({
  commands: systemCommands,
  handlers: systemHandlers,
});
