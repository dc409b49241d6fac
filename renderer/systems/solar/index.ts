import type { SystemView } from '../view.ts';
import { afterStart } from '../../ui/afterStart.tsx';

export const solarView: SystemView = {
  id: 'solar',
  sections: {
    character: afterStart('SolarPsychicSection'),
    item: afterStart('SolarChargedSection'),
  },
};
