import type { SystemView } from '../view.ts';
import { afterStart } from '../../ui/onDemand.tsx';

const RealmSection = afterStart(async () => (await import('./RealmSection.tsx')).RealmSection);
const BookSection = afterStart(async () => (await import('./sections.tsx')).BookSection);
const SorcererSection = afterStart(async () => (await import('./sections.tsx')).SorcererSection);

export const energyView: SystemView = {
  id: 'energy',
  sections: { character: SorcererSection, item: BookSection, realm: RealmSection },
};
