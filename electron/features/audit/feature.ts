import { auditCommands } from '#shared/features/audit/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { findingsAreSound, rebuildFindings, refreshFindings, refreshing } from './findings.ts';
import { auditHandlers } from './handlers.ts';
import * as tables from './tables.ts';

export const audit = defineFeature({
  commands: auditCommands,
  handlers: auditHandlers,
  tables,
  index: {
    name: 'audit',
    refresh: refreshFindings,
    refreshSheets: ({ store }, ids) => refreshing(store, 'sheets', ids),
    rebuild: rebuildFindings,
    isSound: findingsAreSound,
  },
});
