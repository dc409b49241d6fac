import { sicariusView } from './sicarius/index.ts';
import type { SystemView } from './view.ts';

export const systemViews: SystemView[] = [sicariusView];
