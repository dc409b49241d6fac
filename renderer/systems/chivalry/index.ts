import type { SystemView } from '#renderer/core/systemView.ts';
import { afterStart } from '#renderer/ui/afterStart.tsx';

export const chivalryView: SystemView = {
  id: 'chivalry',
  sections: { character: afterStart('ChivalryMageSection'), item: afterStart('ChivalryWorkshop') },
};
