import { IconHistory } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const activityFeature: Feature = {
  screens: [
    {
      path: '/activity',
      title: 'Activity',
      icon: IconHistory,
      under: 'tools',
      about: 'The last 1,000 changes to the campaign. Take back any one of them.',
      Screen: onDemand(async () => (await import('./ActivityScreen.tsx')).ActivityScreen),
    },
  ],
};
