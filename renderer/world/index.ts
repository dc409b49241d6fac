import type { Feature } from '../features/feature.ts';

export const worldFeature: Feature = {};
