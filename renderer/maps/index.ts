import { lazy } from 'react';
import type { Feature } from '../features/feature.ts';
import { OnMaps, PlayerOnMaps } from './OnMaps.tsx';

export const mapFeature: Feature = {
  sections: [
    { slot: 'top', kinds: ['map'], Section: lazy(() => import('./MapSection.tsx')) },
    { slot: 'side', Section: OnMaps },
  ],
  playerSections: [
    { kinds: ['map'], Section: lazy(() => import('./PlayerMap.tsx')) },
    { Section: PlayerOnMaps },
  ],
};
