import { defineFeature } from '#electron/core/feature.ts';
import { findingsAreSound, rebuildFindings, refreshFindings } from './findings.ts';
import * as tables from './tables.ts';

export const audit = defineFeature({
  tables,
  index: {
    name: 'audit',
    refresh: refreshFindings,
    rebuild: rebuildFindings,
    isSound: findingsAreSound,
  },
});
