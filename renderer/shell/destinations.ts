import {
  type Icon,
  IconBook2,
  IconCalendarMonth,
  IconHome,
  IconLayoutBoardSplit,
  IconSettings,
  IconSwords,
  IconTool,
  IconUsers,
  IconWorld,
} from '@tabler/icons-react';
import type { Destination, Screen } from '#renderer/core/feature.ts';

/** The sidebar's links, in their order. Each leads to the first of its screens. */
export const DESTINATIONS: Record<Destination, { title: string; icon: Icon }> = {
  home: { title: 'Home', icon: IconHome },
  world: { title: 'World', icon: IconWorld },
  people: { title: 'People', icon: IconUsers },
  things: { title: 'Items and spells', icon: IconSwords },
  story: { title: 'Story', icon: IconBook2 },
  time: { title: 'Calendar', icon: IconCalendarMonth },
  table: { title: 'At the table', icon: IconLayoutBoardSplit },
  tools: { title: 'Tools', icon: IconTool },
  settings: { title: 'Settings', icon: IconSettings },
};

export const screenAt = (screens: Screen[], path: string): Screen | undefined =>
  screens.find((screen) => `${path}/`.startsWith(`${screen.path}/`));

export const screensUnder = (screens: Screen[], destination: Destination): Screen[] =>
  screens.filter(({ under }) => under === destination);
