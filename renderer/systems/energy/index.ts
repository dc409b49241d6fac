import type { SystemView } from '#renderer/core/systemView.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const energyView: SystemView = {
  id: 'energy',
  sections: {
    character: onDemand(async () => (await import('./sections.tsx')).SorcererSection),
    item: onDemand(async () => (await import('./sections.tsx')).BookSection),
    realm: onDemand(async () => (await import('./RealmSection.tsx')).RealmSection),
  },
};
