import { playerScreenCommands } from '#shared/features/playerScreen/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { playerScreenHandlers } from './handlers.ts';

export const playerScreen = defineFeature({
  commands: playerScreenCommands,
  handlers: playerScreenHandlers,
});
