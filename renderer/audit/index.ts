import { IconChecklist } from '@tabler/icons-react';
import type { Feature } from '../features/feature.ts';
import { onDemand } from '../ui/onDemand.tsx';

export const auditFeature: Feature = {
  screens: [
    {
      path: '/audit',
      title: 'Audit',
      minor: true,
      icon: IconChecklist,
      Screen: onDemand(async () => (await import('./AuditScreen.tsx')).AuditScreen),
    },
  ],
};
