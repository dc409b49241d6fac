import { IconTrash } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const trashFeature: Feature = {
  screens: [
    {
      path: '/trash',
      title: 'Trash',
      icon: IconTrash,
      under: 'tools',
      about: 'Restore what you deleted, or remove it for good.',
      Screen: onDemand(async () => (await import('./TrashScreen.tsx')).TrashScreen),
    },
  ],
};
