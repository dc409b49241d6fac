import type { SystemView } from '#renderer/core/systemView.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const chivalryView: SystemView = {
  id: 'chivalry',
  sections: {
    character: onDemand(async () => (await import('./MageSection.tsx')).MageSection),
    item: onDemand(async () => (await import('./Workshop.tsx')).Workshop),
  },
};
