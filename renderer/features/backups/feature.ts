import { IconDeviceFloppy, IconLifebuoy } from '@tabler/icons-react';
import { navigate } from 'wouter/use-hash-location';
import { act } from '#renderer/core/writes.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { readOptions } from '#renderer/core/reads.ts';
import { Alarms } from './Alarms.tsx';

const PATH = '/backups';

export const backupFeature: Feature = {
  screens: [
    {
      path: PATH,
      title: 'Backups',
      icon: IconLifebuoy,
      Screen: onDemand(async () => (await import('./BackupsScreen.tsx')).BackupsScreen),
      under: 'settings',
      about: 'Copies of the campaign that are made as you work, and the way back to one.',
    },
  ],
  windowOverlays: [Alarms],
  firstReads: [readOptions('trouble.get', {})],
  actions: [
    {
      label: 'Back up now',
      icon: IconDeviceFloppy,
      run() {
        navigate(PATH);
        return act('backup.start', {});
      },
    },
  ],
};
