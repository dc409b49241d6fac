import { IconCalculator } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { CALCULATORS_PATH } from './paths.ts';

export const calculatorFeature: Feature = {
  screens: [
    {
      path: CALCULATORS_PATH,
      title: 'Calculators',
      icon: IconCalculator,
      under: 'tools',
      about: 'Work out a roll, a rule or the odds without touching the campaign.',
      needsRules: 'builtIn',
      Screen: onDemand(async () => (await import('./CalculatorsScreen.tsx')).CalculatorsScreen),
    },
  ],
};
