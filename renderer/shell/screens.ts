import {
  IconBooks,
  IconCalculator,
  IconHistory,
  IconHome,
  IconTable,
  IconTemplate,
  IconTrash,
} from '@tabler/icons-react';
import type { Screen } from '#renderer/core/feature.ts';
import { features } from '#renderer/features/registry.ts';
import { HomeScreen } from '#renderer/features/home/HomeScreen.tsx';
import { useInSight, useSystemIds } from '#renderer/core/inSight.ts';
import { TEMPLATES_PATH } from '#renderer/features/templates/templates.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

/** The screens that are not a list of entries. Each gets a route, a link and a palette action. */
export const HOME: Screen = { path: '/', title: 'Home', icon: IconHome, Screen: HomeScreen };

const TOOL_SCREENS: Screen[] = [
  ...features.flatMap(({ screens = [], system }) =>
    screens.map((screen) => ({ system, ...screen })),
  ),
  {
    path: TEMPLATES_PATH,
    title: 'Templates',
    icon: IconTemplate,
    Screen: onDemand(
      async () =>
        (await import('#renderer/features/templates/TemplatesScreen.tsx')).TemplatesScreen,
    ),
    minor: true,
  },
  {
    path: '/systems',
    title: 'Rule systems',
    icon: IconBooks,
    Screen: onDemand(
      async () => (await import('#renderer/features/systems/SystemsScreen.tsx')).SystemsScreen,
    ),
    minor: true,
  },
  {
    path: '/calculators',
    title: 'Calculators',
    icon: IconCalculator,
    Screen: onDemand(
      async () =>
        (await import('#renderer/features/calculators/CalculatorsScreen.tsx')).CalculatorsScreen,
    ),
    minor: true,
  },
  {
    path: '/charts',
    title: 'Charts',
    icon: IconTable,
    Screen: onDemand(
      async () => (await import('#renderer/features/charts/ChartsScreen.tsx')).ChartsScreen,
    ),
    minor: true,
  },
  {
    path: '/activity',
    title: 'Activity',
    icon: IconHistory,
    Screen: onDemand(
      async () => (await import('#renderer/features/activity/ActivityScreen.tsx')).ActivityScreen,
    ),
    minor: true,
  },
  {
    path: '/trash',
    title: 'Trash',
    icon: IconTrash,
    Screen: onDemand(
      async () => (await import('#renderer/features/trash/TrashScreen.tsx')).TrashScreen,
    ),
    minor: true,
  },
];

export function useToolScreens(): Screen[] {
  const hasCharts = useSystemIds().length > 0;
  return useInSight(TOOL_SCREENS).filter(({ path }) => hasCharts || path !== '/charts');
}
