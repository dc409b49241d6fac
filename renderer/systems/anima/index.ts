import type { SystemView } from '../view.ts';
import { CharacterSection } from './character/CharacterSection.tsx';
import { FactionSection } from './FactionSection.tsx';
import { Workshop } from './item/Workshop.tsx';
import './anima.css';

export const animaView: SystemView = {
  id: 'anima',
  sections: { character: CharacterSection, item: Workshop, faction: FactionSection },
};
