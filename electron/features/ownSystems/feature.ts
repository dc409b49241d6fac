import { ownSystemCommands } from '#shared/features/ownSystems/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { ownSystemHandlers } from './handlers.ts';

export const ownSystems = defineFeature({
  commands: ownSystemCommands,
  handlers: ownSystemHandlers,
});
