import { IconWriting } from '@tabler/icons-react';
import { readOptions } from '#renderer/core/reads.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { OpenDecisions } from './OpenDecisions.tsx';
import { CHRONICLE_PATH } from './paths.ts';
import './chronicle.css';

export const chronicleFeature: Feature = {
  screens: [
    {
      path: CHRONICLE_PATH,
      title: 'Chronicle',
      under: 'time',
      icon: IconWriting,
      Screen: onDemand(async () => (await import('./Chronicle.tsx')).ChronicleScreen),
    },
  ],
  sections: [
    {
      slot: 'side',
      Section: onDemand(async () => (await import('./Chronicle.tsx')).EntryChronicle),
    },
  ],
  homeCards: [OpenDecisions],
  firstReads: [readOptions('chronicle.notes', { limit: 0 })],
};
