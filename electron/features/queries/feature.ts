import { queryCommands } from '#shared/features/queries/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { queryHandlers } from './handlers.ts';

export const queries = defineFeature({
  commands: queryCommands,
  handlers: queryHandlers,
});
