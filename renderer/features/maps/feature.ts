import type { Feature } from '#renderer/core/feature.ts';
import { afterStart } from '#renderer/ui/afterStart.tsx';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const mapFeature: Feature = {
  sections: [
    {
      slot: 'top',
      kinds: ['map'],
      Section: onDemand(async () => (await import('./MapSection.tsx')).MapSection),
    },
    { slot: 'side', Section: afterStart('OnMaps') },
  ],
  playerSections: [
    { kinds: ['map'], Section: onDemand(async () => (await import('./PlayerMap.tsx')).PlayerMap) },
    { Section: afterStart('PlayerOnMaps') },
  ],
};
