import type { SystemView } from '#renderer/core/systemView.ts';
import { travelFeature } from './travel/index.ts';
import './sicarius.css';
import { afterStart } from '#renderer/ui/afterStart.tsx';

export const sicariusView: SystemView = {
  id: 'sicarius',
  sections: {
    character: afterStart('SicariusCharacterSection'),
    item: afterStart('SicariusForge'),
    realm: afterStart('SicariusRealmSection'),
    place: afterStart('SicariusPlaceSection'),
    spell: afterStart('SicariusSpellSection'),
  },
  features: [travelFeature],
  rosterTools: [
    { label: 'Generate NPCs', adds: true, Dialog: afterStart('SicariusGeneratorDialog') },
  ],
};
