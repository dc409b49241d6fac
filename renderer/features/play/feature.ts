import {
  IconDeviceTv,
  IconLayoutBoardSplit,
  IconNote,
  IconPrinter,
  IconUserPlus,
} from '@tabler/icons-react';
import { navigate } from 'wouter/use-hash-location';
import { type DocumentId, DOCUMENTS } from '#shared/features/print/documents.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { PRINT_PATH, printPath } from '#renderer/features/print/paths.ts';
import {
  clearScreen,
  goToPlayScreen,
  improvise,
  openPlayerScreen,
  PLAY_PATH,
  startQuickNote,
} from './actions.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const playFeature: Feature = {
  screens: [
    {
      path: PLAY_PATH,
      title: 'At the table',
      icon: IconLayoutBoardSplit,
      Screen: onDemand(async () => (await import('./GameMasterScreen.tsx')).GameMasterScreen),
    },
    {
      path: PRINT_PATH,
      title: 'Print',
      icon: IconPrinter,
      Screen: onDemand(
        async () => (await import('#renderer/features/print/PrintScreen.tsx')).PrintScreen,
      ),
      minor: true,
    },
  ],
  sections: [
    {
      slot: 'side',
      kinds: ['session'],
      Section: onDemand(async () => (await import('./QuickNotes.tsx')).SessionNotes),
    },
    {
      slot: 'side',
      kinds: ['encounter'],
      Section: onDemand(
        async () =>
          (await import('#renderer/features/playerScreen/ScreenControls.tsx'))
            .EncounterScreenControls,
      ),
    },
  ],
  actions: [
    { label: 'Game master’s screen', icon: IconLayoutBoardSplit, run: goToPlayScreen },
    { label: 'NPC on the spot', icon: IconUserPlus, run: improvise },
    { label: 'Quick note', icon: IconNote, run: startQuickNote },
    { label: 'Open the player screen', icon: IconDeviceTv, run: openPlayerScreen },
    { label: 'Blank the player screen', icon: IconDeviceTv, run: clearScreen },
    ...Object.entries(DOCUMENTS).map(([document, { title }]) => ({
      label: `Print: ${title}`,
      icon: IconPrinter,
      run: () => navigate(printPath({ document: document as DocumentId })),
    })),
  ],
};
