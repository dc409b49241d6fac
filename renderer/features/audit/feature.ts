import { IconChecklist } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const auditFeature: Feature = {
  screens: [
    {
      path: '/audit',
      title: 'Audit',
      under: 'tools',
      about: 'Find broken links, duplicates and sheets that break the rules.',
      icon: IconChecklist,
      Screen: onDemand(async () => (await import('./AuditScreen.tsx')).AuditScreen),
    },
  ],
};
