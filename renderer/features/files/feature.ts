import { IconPhoto } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const fileFeature: Feature = {
  screens: [
    {
      path: '/gallery',
      title: 'Gallery',
      under: 'tools',
      about: 'Every picture in the campaign, and where it is used.',
      icon: IconPhoto,
      Screen: onDemand(async () => (await import('./GalleryScreen.tsx')).GalleryScreen),
    },
  ],
  sections: [
    {
      slot: 'top',
      kinds: ['file'],
      Section: onDemand(async () => (await import('./FileSection.tsx')).FileSection),
    },
  ],
  playerSections: [
    {
      kinds: ['file'],
      Section: onDemand(async () => (await import('./PlayerFile.tsx')).PlayerFile),
    },
  ],
};
