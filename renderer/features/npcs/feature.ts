import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const npcFeature: Feature = {
  rosterTools: [
    {
      label: 'Generate a band',
      Dialog: onDemand(async () => (await import('./BandDialog.tsx')).BandDialog),
    },
  ],
};
