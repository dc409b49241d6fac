import type { SystemView } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const solarFeature: SystemView = {
  system: 'solar',
  sheets: {
    character: onDemand(async () => (await import('./PsychicSection.tsx')).PsychicSection),
    item: onDemand(async () => (await import('./ChargedSection.tsx')).ChargedSection),
  },
};
