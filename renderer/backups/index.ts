import { IconDeviceFloppy, IconLifebuoy } from '@tabler/icons-react';
import { navigate } from 'wouter/use-hash-location';
import { act } from '../core/writes.ts';
import type { Feature } from '../features/feature.ts';
import { BackupsScreen } from './BackupsScreen.tsx';

const PATH = '/backups';

export const backupFeature: Feature = {
  screens: [
    { path: PATH, title: 'Backups', icon: IconLifebuoy, Screen: BackupsScreen, minor: true },
  ],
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
