import type { SystemView } from '#renderer/core/systemView.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const solarView: SystemView = {
  id: 'solar',
  sections: {
    character: onDemand(async () => (await import('./PsychicSection.tsx')).PsychicSection),
    item: onDemand(async () => (await import('./ChargedSection.tsx')).ChargedSection),
  },
};
