import { IconClockPlay, IconWriting } from '@tabler/icons-react';
import { readOptions } from '#renderer/core/reads.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { afterStart } from '#renderer/ui/afterStart.tsx';
import { dialog } from '#renderer/ui/panes.ts';
import { OpenDecisions } from './OpenDecisions.tsx';
import { CHRONICLE_PATH } from './paths.ts';
import './world.css';

export const worldFeature: Feature = {
  screens: [
    {
      path: CHRONICLE_PATH,
      title: 'Chronicle',
      icon: IconWriting,
      Screen: afterStart('ChronicleScreen'),
    },
  ],
  sections: [{ slot: 'side', Section: afterStart('EntryChronicle') }],
  homeCards: [OpenDecisions],
  firstReads: [readOptions('chronicle.notes', { limit: 0 })],
  overlays: [afterStart('DeedDialog'), afterStart('ClockDialog')],
  actions: [{ label: 'Advance the clock', icon: IconClockPlay, run: () => dialog.set('clock') }],
};
