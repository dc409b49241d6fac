import type { Feature } from '../features/feature.ts';
import { onDemand } from '../ui/onDemand.tsx';

export const rollFeature: Feature = {
  sections: [
    {
      slot: 'top',
      kinds: ['table'],
      Section: onDemand(async () => (await import('./TableSection.tsx')).TableSection),
    },
  ],
};
