import type { SystemView } from '../view.ts';
import { afterStart } from '../../ui/onDemand.tsx';

const ChargedSection = afterStart(
  async () => (await import('./ChargedSection.tsx')).ChargedSection,
);
const PsychicSection = afterStart(
  async () => (await import('./PsychicSection.tsx')).PsychicSection,
);

export const solarView: SystemView = {
  id: 'solar',
  sections: { character: PsychicSection, item: ChargedSection },
};
