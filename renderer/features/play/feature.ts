import { IconLayoutBoardSplit, IconNote, IconSwords, IconUserPlus } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { goToPlayScreen, improvise, improviseFight, PLAY_PATH, startQuickNote } from './actions.ts';

export const playFeature: Feature = {
  screens: [
    {
      path: PLAY_PATH,
      title: 'At the table',
      under: 'table',
      icon: IconLayoutBoardSplit,
      Screen: onDemand(async () => (await import('./GameMasterScreen.tsx')).GameMasterScreen),
    },
  ],
  sections: [
    {
      slot: 'top',
      kinds: ['session'],
      Section: onDemand(async () => (await import('./RunSession.tsx')).RunSession),
    },
    {
      slot: 'main',
      kinds: ['session'],
      Section: onDemand(async () => (await import('./Log.tsx')).SessionLog),
    },
  ],
  actions: [
    { label: 'Game master’s screen', icon: IconLayoutBoardSplit, run: goToPlayScreen },
    { label: 'NPC on the spot', icon: IconUserPlus, run: improvise },
    { label: 'Quick note', icon: IconNote, run: startQuickNote },
    { label: 'Fight on the spot', icon: IconSwords, run: () => improviseFight() },
  ],
};
