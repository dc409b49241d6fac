import type { SystemView } from '#renderer/core/systemView.ts';
import { afterStart } from '#renderer/ui/afterStart.tsx';

export const energyView: SystemView = {
  id: 'energy',
  sections: {
    character: afterStart('EnergySorcererSection'),
    item: afterStart('EnergyBookSection'),
    realm: afterStart('EnergyRealmSection'),
  },
};
