import type { SystemView } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const chivalryFeature: SystemView = {
  system: 'chivalry',
  sheets: {
    character: onDemand(async () => (await import('./MageSection.tsx')).MageSection),
    item: onDemand(async () => (await import('./Workshop.tsx')).Workshop),
  },
};
