import { SOLAR } from '../../../shared/rules/solar/psychic.ts';
import type { SystemView } from '../view.ts';
import { ChargedSection } from './ChargedSection.tsx';
import { PsychicSection } from './PsychicSection.tsx';

export const solarView: SystemView = {
  id: SOLAR,
  sections: { character: PsychicSection, item: ChargedSection },
};
