import { versionCommands } from '#shared/features/versions/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { versionHandlers } from './handlers.ts';
import { keepVersions } from './keep.ts';
import * as tables from './tables.ts';
import { versionsTable } from './tables.ts';

export const versions = defineFeature({
  commands: versionCommands,
  handlers: versionHandlers,
  history: { record: keepVersions, clear: (store) => store.delete(versionsTable, {}) },
  tables,
});
