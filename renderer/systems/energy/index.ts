import type { SystemView } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const energyFeature: SystemView = {
  system: 'energy',
  sheets: {
    character: onDemand(async () => (await import('./sections.tsx')).SorcererSection),
    item: onDemand(async () => (await import('./sections.tsx')).BookSection),
    realm: onDemand(async () => (await import('./RealmSection.tsx')).RealmSection),
  },
};
