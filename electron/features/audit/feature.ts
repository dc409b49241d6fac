import { defineFeature } from '#electron/core/feature.ts';

export const audit = defineFeature({});
