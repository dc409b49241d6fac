import type { SystemView } from '#renderer/core/systemView.ts';
import { afterStart } from '#renderer/ui/afterStart.tsx';

export const solarView: SystemView = {
  id: 'solar',
  sections: {
    character: afterStart('SolarPsychicSection'),
    item: afterStart('SolarChargedSection'),
  },
};
