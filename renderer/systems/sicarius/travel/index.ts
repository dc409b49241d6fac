import { IconRoute } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const travelFeature: Feature = {
  screens: [
    {
      path: '/multiverse',
      title: 'Multiverse',
      under: 'world',
      icon: IconRoute,
      Screen: onDemand(async () => (await import('./MultiverseScreen.tsx')).MultiverseScreen),
    },
  ],
};
