import { IconClockPlay, IconWriting } from '@tabler/icons-react';
import { readOptions } from '../core/reads.ts';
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
  firstReads: [readOptions('chronicle.notes', { limit: 0 })],
  overlays: [DeedDialog, ClockDialog],
  actions: [{ label: 'Advance the clock', icon: IconClockPlay, run: () => dialog.set('clock') }],
};
