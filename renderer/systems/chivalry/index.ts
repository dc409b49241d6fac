import type { SystemView } from '../view.ts';
import { afterStart } from '../../ui/afterStart.tsx';

export const chivalryView: SystemView = {
  id: 'chivalry',
  sections: { character: afterStart('ChivalryMageSection'), item: afterStart('ChivalryWorkshop') },
};
