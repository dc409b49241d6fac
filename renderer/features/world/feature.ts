import { IconBolt, IconClockPlay, IconWriting } from '@tabler/icons-react';
import { readOptions, useRead } from '#renderer/core/reads.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { dialog } from '#renderer/ui/panes.ts';
import { OpenDecisions } from './OpenDecisions.tsx';
import { CHRONICLE_PATH } from './paths.ts';
import './world.css';
import { useRoute } from 'wouter';
import { openDeed } from './deeds.ts';

export const worldFeature: Feature = {
  screens: [
    {
      path: CHRONICLE_PATH,
      title: 'Chronicle',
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
  overlays: [
    onDemand(async () => (await import('./DeedDialog.tsx')).DeedDialog),
    onDemand(async () => (await import('./ClockDialog.tsx')).ClockDialog),
  ],
  actions: [{ label: 'Advance the clock', icon: IconClockPlay, run: () => dialog.set('clock') }],
  useActions() {
    const actorId = Number(useRoute('/entry/:id')[1]?.id);
    const { data: deeds = [] } = useRead('deed.list', { actorId }, { enabled: actorId > 0 });
    return deeds.map(({ id, title }) => ({
      label: title,
      detail: 'Act',
      icon: IconBolt,
      run: () => openDeed(id, actorId),
    }));
  },
};
