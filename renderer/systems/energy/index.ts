import { ENERGY } from '../../../shared/rules/energy/sheets.ts';
import type { SystemView } from '../view.ts';
import { RealmSection } from './RealmSection.tsx';
import { BookSection, SorcererSection } from './sections.tsx';

export const energyView: SystemView = {
  id: ENERGY,
  sections: { character: SorcererSection, item: BookSection, realm: RealmSection },
};
