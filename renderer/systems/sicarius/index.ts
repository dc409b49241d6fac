import type { SystemView } from '../view.ts';
import { travelFeature } from './travel/index.ts';
import './sicarius.css';
import { afterStart } from '../../ui/onDemand.tsx';

const CharacterSection = afterStart(
  async () => (await import('./character/CharacterSection.tsx')).CharacterSection,
);
const Forge = afterStart(async () => (await import('./forge/Forge.tsx')).Forge);
const GeneratorDialog = afterStart(
  async () => (await import('./generator/GeneratorDialog.tsx')).GeneratorDialog,
);
const RealmSection = afterStart(async () => (await import('./RealmSection.tsx')).RealmSection);
const PlaceSection = afterStart(async () => (await import('./play/PlaceSection.tsx')).PlaceSection);
const SpellSection = afterStart(
  async () => (await import('./spells/SpellSection.tsx')).SpellSection,
);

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
