import { defineFeature } from '#electron/core/feature.ts';

export const backups = defineFeature({});
