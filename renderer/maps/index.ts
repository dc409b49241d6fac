import type { Feature } from '../features/feature.ts';
import { onDemand } from '../ui/onDemand.tsx';
import { OnMaps, PlayerOnMaps } from './OnMaps.tsx';

export const mapFeature: Feature = {
  sections: [
    {
      slot: 'top',
      kinds: ['map'],
      Section: onDemand(async () => (await import('./MapSection.tsx')).MapSection),
    },
    { slot: 'side', Section: OnMaps },
  ],
  playerSections: [
    { kinds: ['map'], Section: onDemand(async () => (await import('./PlayerMap.tsx')).PlayerMap) },
    { Section: PlayerOnMaps },
  ],
};
