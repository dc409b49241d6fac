import { defineFeature } from '#electron/core/feature.ts';

export const playerScreen = defineFeature({});
