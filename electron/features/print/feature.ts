import { printCommands } from '#shared/features/print/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { printHandlers } from './handlers.ts';

export const print = defineFeature({
  commands: printCommands,
  handlers: printHandlers,
});
