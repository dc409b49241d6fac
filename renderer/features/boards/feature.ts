import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const boardFeature: Feature = {
  sections: [
    {
      slot: 'wide',
      kinds: ['board'],
      Section: onDemand(async () => (await import('./BoardSection.tsx')).BoardSection),
    },
  ],
  playerSections: [
    {
      kinds: ['board'],
      Section: onDemand(async () => (await import('./PlayerBoard.tsx')).PlayerBoard),
    },
  ],
};
