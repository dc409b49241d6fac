import { IconPrinter } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { navigate } from 'wouter/use-hash-location';
import { type DocumentId, DOCUMENTS } from '#shared/features/print/documents.ts';
import { PRINT_PATH, printPath } from './paths.ts';

export const printFeature: Feature = {
  screens: [
    {
      path: PRINT_PATH,
      title: 'Print',
      icon: IconPrinter,
      under: 'tools',
      about: 'Sheets, cards and handouts, on paper or as a PDF.',
      Screen: onDemand(async () => (await import('./PrintScreen.tsx')).PrintScreen),
    },
  ],
  actions: Object.entries(DOCUMENTS).map(([document, { title }]) => ({
    label: `Print: ${title}`,
    icon: IconPrinter,
    run: () => navigate(printPath({ document: document as DocumentId })),
  })),
};
