import { realmCommands } from '#shared/features/realms/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { realmHandlers } from './handlers.ts';

export const realms = defineFeature({
  commands: realmCommands,
  handlers: realmHandlers,
});
