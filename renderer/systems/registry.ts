import { sicariusView } from './sicarius/index.ts';
import type { SystemView } from './view.ts';
import { animaView } from './anima/index.ts';

export const systemViews: SystemView[] = [sicariusView, animaView];
