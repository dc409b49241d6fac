import { IconBooks } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const systemFeature: Feature = {
  screens: [
    {
      path: '/systems',
      title: 'Rule systems',
      icon: IconBooks,
      sidebar: 'foot',
      Screen: onDemand(async () => (await import('./SystemsScreen.tsx')).SystemsScreen),
    },
  ],
};
