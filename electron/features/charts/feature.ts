import { houseCommands } from '#shared/features/charts/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { houseHandlers } from './handlers.ts';

export const charts = defineFeature({
  commands: houseCommands,
  handlers: houseHandlers,
});
