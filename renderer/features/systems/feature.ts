import { IconBooks } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const systemFeature: Feature = {
  screens: [
    {
      path: '/systems',
      title: 'Rule systems',
      icon: IconBooks,
      under: 'settings',
      about: 'Choose the games that this campaign is played with.',
      Screen: onDemand(async () => (await import('./SystemsScreen.tsx')).SystemsScreen),
    },
  ],
};
