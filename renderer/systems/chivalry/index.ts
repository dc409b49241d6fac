import { CHIVALRY } from '../../../shared/rules/chivalry/mage.ts';
import type { SystemView } from '../view.ts';
import { MageSection } from './MageSection.tsx';
import { Workshop } from './Workshop.tsx';

export const chivalryView: SystemView = {
  id: CHIVALRY,
  sections: { character: MageSection, item: Workshop },
};
