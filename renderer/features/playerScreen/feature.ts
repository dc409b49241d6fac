import { IconDeviceTv } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { clearScreen, openPlayerScreen } from './actions.ts';

export const playerScreenFeature: Feature = {
  sections: [
    {
      slot: 'side',
      kinds: ['encounter'],
      Section: onDemand(async () => (await import('./ScreenControls.tsx')).EncounterScreenControls),
    },
  ],
  actions: [
    { label: 'Open the player screen', icon: IconDeviceTv, run: openPlayerScreen },
    { label: 'Blank the player screen', icon: IconDeviceTv, run: clearScreen },
  ],
};
