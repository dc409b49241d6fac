import { writingCommands } from '#shared/features/writing/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { linkHandlers } from './handlers.ts';

export const writing = defineFeature({
  commands: writingCommands,
  handlers: linkHandlers,
});
