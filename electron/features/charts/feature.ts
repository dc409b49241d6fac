import { chartCommands } from '#shared/features/charts/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { chartHandlers } from './handlers.ts';

export const charts = defineFeature({
  commands: chartCommands,
  handlers: chartHandlers,
});
