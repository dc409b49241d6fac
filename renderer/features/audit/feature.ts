import { IconChecklist } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const auditFeature: Feature = {
  screens: [
    {
      path: '/audit',
      title: 'Audit',
      sidebar: 'foot',
      icon: IconChecklist,
      Screen: onDemand(async () => (await import('./AuditScreen.tsx')).AuditScreen),
    },
  ],
};
