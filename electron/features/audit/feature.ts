import { defineFeature } from '#electron/core/feature.ts';
import { findingsAreSound, rebuildFindings, refreshFindings } from './findings.ts';

export const audit = defineFeature({
  index: {
    name: 'audit',
    refresh: refreshFindings,
    rebuild: rebuildFindings,
    isSound: findingsAreSound,
  },
});
