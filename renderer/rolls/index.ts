import { lazy } from 'react';
import type { Feature } from '../features/feature.ts';

export const rollFeature: Feature = {
  sections: [{ slot: 'top', kinds: ['table'], Section: lazy(() => import('./TableSection.tsx')) }],
};
