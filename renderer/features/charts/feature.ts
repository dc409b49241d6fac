import { IconTable } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { CHARTS_PATH } from './paths.ts';

export const chartFeature: Feature = {
  screens: [
    {
      path: CHARTS_PATH,
      title: 'Charts',
      icon: IconTable,
      under: 'settings',
      about: 'The tables behind the rules. Change a cell to make a house rule.',
      needsRules: 'any',
      Screen: onDemand(async () => (await import('./ChartsScreen.tsx')).ChartsScreen),
    },
  ],
};
