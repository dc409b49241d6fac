import {
  IconDeviceTv,
  IconLayoutBoardSplit,
  IconNote,
  IconPrinter,
  IconUserPlus,
} from '@tabler/icons-react';
import { navigate } from 'wouter/use-hash-location';
import { type DocumentId, DOCUMENTS } from '../../shared/model/documents.ts';
import type { Feature } from '../features/feature.ts';
import { PRINT_PATH, printPath } from '../print/paths.ts';
import {
  clearScreen,
  goToStage,
  improvise,
  openPlayerScreen,
  STAGE_PATH,
  startQuickNote,
} from './actions.ts';
import { afterStart } from '../ui/afterStart.tsx';

export const stageFeature: Feature = {
  screens: [
    {
      path: STAGE_PATH,
      title: 'At the table',
      icon: IconLayoutBoardSplit,
      Screen: afterStart('GameMasterScreen'),
    },
    {
      path: PRINT_PATH,
      title: 'Print',
      icon: IconPrinter,
      Screen: afterStart('PrintScreen'),
      minor: true,
    },
  ],
  sections: [
    { slot: 'side', kinds: ['session'], Section: afterStart('SessionNotes') },
    { slot: 'side', kinds: ['encounter'], Section: afterStart('EncounterScreenControls') },
  ],
  actions: [
    { label: 'Game master’s screen', icon: IconLayoutBoardSplit, run: goToStage },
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
