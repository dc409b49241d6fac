import {
  IconBooks,
  IconCalculator,
  IconHistory,
  IconHome,
  IconTable,
  IconTemplate,
  IconTrash,
} from '@tabler/icons-react';
import type { Screen } from '../features/feature.ts';
import { features } from '../features/registry.ts';
import { ActivityScreen } from '../activity/ActivityScreen.tsx';
import { CALCULATORS_PATH, CalculatorsScreen } from '../calculators/CalculatorsScreen.tsx';
import { ChartsScreen } from '../charts/ChartsScreen.tsx';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { SystemsScreen } from '../systems/SystemsScreen.tsx';
import { useInSight, useSystems } from '../systems/useSystems.ts';
import { TEMPLATES_PATH } from '../templates/paths.ts';
import { TemplatesScreen } from '../templates/TemplatesScreen.tsx';
import { TrashScreen } from '../trash/TrashScreen.tsx';

/** The screens that are not a list of entries. Each gets a route, a link and a palette action. */
export const HOME: Screen = { path: '/home', title: 'Home', icon: IconHome, Screen: HomeScreen };

const TOOL_SCREENS: Screen[] = [
  ...features.flatMap(({ screens = [], system }) =>
    screens.map((screen) => ({ system, ...screen })),
  ),
  {
    path: TEMPLATES_PATH,
    title: 'Templates',
    icon: IconTemplate,
    Screen: TemplatesScreen,
    minor: true,
  },
  { path: '/systems', title: 'Rule systems', icon: IconBooks, Screen: SystemsScreen, minor: true },
  {
    path: CALCULATORS_PATH,
    title: 'Calculators',
    icon: IconCalculator,
    Screen: CalculatorsScreen,
    minor: true,
  },
  { path: '/charts', title: 'Charts', icon: IconTable, Screen: ChartsScreen, minor: true },
  { path: '/activity', title: 'Activity', icon: IconHistory, Screen: ActivityScreen, minor: true },
  { path: '/trash', title: 'Trash', icon: IconTrash, Screen: TrashScreen, minor: true },
];

export function useToolScreens(): Screen[] {
  const hasCharts = useSystems().some(({ charts }) => charts.length > 0);
  return useInSight(TOOL_SCREENS).filter(({ path }) => hasCharts || path !== '/charts');
}
