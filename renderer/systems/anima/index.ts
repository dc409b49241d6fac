import type { SystemView } from '#renderer/core/systemView.ts';
import './anima.css';
import { afterStart } from '#renderer/ui/afterStart.tsx';

export const animaView: SystemView = {
  id: 'anima',
  sections: {
    character: afterStart('AnimaCharacterSection'),
    item: afterStart('AnimaWorkshop'),
    faction: afterStart('AnimaFactionSection'),
  },
};
