import { IconClockPlay, IconWriting } from '@tabler/icons-react';
import type { Feature } from '../features/feature.ts';
import { dialog } from '../ui/panes.ts';
import { CHRONICLE_PATH, ChronicleScreen, EntryChronicle, OpenDecisions } from './Chronicle.tsx';
import { ClockDialog } from './ClockDialog.tsx';
import { DeedDialog } from './DeedDialog.tsx';
import './world.css';

export const worldFeature: Feature = {
  screens: [
    { path: CHRONICLE_PATH, title: 'Chronicle', icon: IconWriting, Screen: ChronicleScreen },
  ],
  sections: [{ slot: 'side', Section: EntryChronicle }],
  homeCards: [OpenDecisions],
  overlays: [DeedDialog, ClockDialog],
  actions: [{ label: 'Advance the clock', icon: IconClockPlay, run: () => dialog.set('clock') }],
};
