import { defineFeature } from '#electron/core/feature.ts';

export const print = defineFeature({});
