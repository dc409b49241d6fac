import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const randomTableFeature: Feature = {
  sections: [
    {
      slot: 'top',
      kinds: ['table'],
      Section: onDemand(async () => (await import('./TableSection.tsx')).TableSection),
    },
  ],
};
