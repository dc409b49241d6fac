import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const solarFeature: Feature = {
  system: 'solar',
  sheets: {
    character: onDemand(async () => (await import('./PsychicSection.tsx')).PsychicSection),
    item: onDemand(async () => (await import('./ChargedSection.tsx')).ChargedSection),
  },
};
