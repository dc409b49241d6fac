import { IconDeviceFloppy, IconLifebuoy } from '@tabler/icons-react';
import { navigate } from 'wouter/use-hash-location';
import { act } from '#renderer/core/writes.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { afterStart } from '#renderer/ui/afterStart.tsx';

const PATH = '/backups';

export const backupFeature: Feature = {
  screens: [
    {
      path: PATH,
      title: 'Backups',
      icon: IconLifebuoy,
      Screen: afterStart('BackupsScreen'),
      minor: true,
    },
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
