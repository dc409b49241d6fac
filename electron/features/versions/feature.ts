import { versionCommands } from '#shared/features/versions/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { versionHandlers } from './handlers.ts';

export const versions = defineFeature({
  commands: versionCommands,
  handlers: versionHandlers,
});
