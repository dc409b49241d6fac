import { IconHistory, IconTable, IconTrash } from '@tabler/icons-react';
import type { Screen } from '../features/feature.ts';
import { features } from '../features/registry.ts';
import { ActivityScreen } from '../activity/ActivityScreen.tsx';
import { ChartsScreen } from '../charts/ChartsScreen.tsx';
import { TrashScreen } from '../trash/TrashScreen.tsx';

/** The screens that are not a list of entries. Each gets a route, a link and a palette action. */
export const TOOL_SCREENS: Screen[] = [
  ...features.flatMap((feature) => feature.screens ?? []),
  { path: '/charts', title: 'Charts', icon: IconTable, Screen: ChartsScreen },
  { path: '/activity', title: 'Activity', icon: IconHistory, Screen: ActivityScreen },
  { path: '/trash', title: 'Trash', icon: IconTrash, Screen: TrashScreen },
];
