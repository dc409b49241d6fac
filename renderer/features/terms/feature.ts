import { IconVocabulary } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { TERMS_PATH, useTermSearch } from './search.ts';

export const termFeature: Feature = {
  screens: [
    {
      path: TERMS_PATH,
      title: 'Game terms',
      icon: IconVocabulary,
      under: 'tools',
      about: 'Look up a word or an abbreviation of your games.',
      needsRules: 'any',
      Screen: onDemand(async () => (await import('./TermsScreen.tsx')).TermsScreen),
    },
  ],
  overlays: [onDemand(async () => (await import('./TermCard.tsx')).TermCard)],
  useSearch: useTermSearch,
};
