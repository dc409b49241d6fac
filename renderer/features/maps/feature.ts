import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const mapFeature: Feature = {
  sections: [
    {
      slot: 'wide',
      kinds: ['map'],
      Section: onDemand(async () => (await import('./MapSection.tsx')).MapSection),
    },
    { slot: 'side', Section: onDemand(async () => (await import('./OnMaps.tsx')).OnMaps) },
  ],
  playerSections: [
    { kinds: ['map'], Section: onDemand(async () => (await import('./PlayerMap.tsx')).PlayerMap) },
    { Section: onDemand(async () => (await import('./OnMaps.tsx')).PlayerOnMaps) },
  ],
};
