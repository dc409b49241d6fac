import type { SystemView } from '../view.ts';
import './anima.css';
import { afterStart } from '../../ui/onDemand.tsx';

const CharacterSection = afterStart(
  async () => (await import('./character/CharacterSection.tsx')).CharacterSection,
);
const FactionSection = afterStart(
  async () => (await import('./FactionSection.tsx')).FactionSection,
);
const Workshop = afterStart(async () => (await import('./item/Workshop.tsx')).Workshop);

export const animaView: SystemView = {
  id: 'anima',
  sections: { character: CharacterSection, item: Workshop, faction: FactionSection },
};
