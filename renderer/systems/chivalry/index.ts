import type { SystemView } from '../view.ts';
import { afterStart } from '../../ui/onDemand.tsx';

const MageSection = afterStart(async () => (await import('./MageSection.tsx')).MageSection);
const Workshop = afterStart(async () => (await import('./Workshop.tsx')).Workshop);

export const chivalryView: SystemView = {
  id: 'chivalry',
  sections: { character: MageSection, item: Workshop },
};
