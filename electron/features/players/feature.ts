import { playerCommands } from '#shared/features/players/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { playerHandlers } from './handlers.ts';

export const players = defineFeature({
  commands: playerCommands,
  handlers: playerHandlers,
});
