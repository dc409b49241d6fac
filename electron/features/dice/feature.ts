import { defineFeature } from '#electron/core/feature.ts';

export const dice = defineFeature({});
