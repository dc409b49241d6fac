import type { SystemView } from '../view.ts';
import { CharacterSection } from './character/CharacterSection.tsx';
import { Forge } from './forge/Forge.tsx';
import { GeneratorDialog } from './generator/GeneratorDialog.tsx';
import { RealmSection } from './RealmSection.tsx';
import { travelFeature } from './travel/index.ts';
import { PlaceSection } from './play/PlaceSection.tsx';
import { SpellSection } from './spells/SpellSection.tsx';
import './sicarius.css';

export const sicariusView: SystemView = {
  id: 'sicarius',
  sections: {
    character: CharacterSection,
    item: Forge,
    realm: RealmSection,
    place: PlaceSection,
    spell: SpellSection,
  },
  features: [travelFeature],
  rosterTools: [{ label: 'Generate NPCs', adds: true, Dialog: GeneratorDialog }],
};
