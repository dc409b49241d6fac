import type { SystemView } from '../view.ts';
import './anima.css';
import { afterStart } from '../../ui/afterStart.tsx';

export const animaView: SystemView = {
  id: 'anima',
  sections: {
    character: afterStart('AnimaCharacterSection'),
    item: afterStart('AnimaWorkshop'),
    faction: afterStart('AnimaFactionSection'),
  },
};
