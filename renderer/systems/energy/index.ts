import type { SystemView } from '../view.ts';
import { afterStart } from '../../ui/afterStart.tsx';

export const energyView: SystemView = {
  id: 'energy',
  sections: {
    character: afterStart('EnergySorcererSection'),
    item: afterStart('EnergyBookSection'),
    realm: afterStart('EnergyRealmSection'),
  },
};
