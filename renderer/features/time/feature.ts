import { IconCalendarMonth, IconTimeline } from '@tabler/icons-react';

import { readOptions } from '#renderer/core/reads.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { PLAYERS_PATH } from '#renderer/ui/navigation.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { asPlayers } from './asPlayers.tsx';
import { ComingThresholds, THRESHOLDS_ON_HOME } from './ComingThresholds.tsx';
import { ComingUp, EVENTS_COMING } from './ComingUp.tsx';
import './time.css';
import { FoundEvent, useEventSearch } from './FoundEvent.tsx';
import { Today } from './Today.tsx';

const screens = [
  {
    path: '/calendar',
    title: 'Calendar',
    icon: IconCalendarMonth,
    Screen: onDemand<object>(async () => (await import('./CalendarScreen.tsx')).CalendarScreen),
  },
  {
    path: '/timeline',
    title: 'Timeline',
    icon: IconTimeline,
    Screen: onDemand<object>(
      async () => (await import('./timeline/TimelineScreen.tsx')).TimelineScreen,
    ),
  },
];

export const timeFeature: Feature = {
  screens: screens.map((screen) => ({ ...screen, under: 'time' })),
  sections: [
    {
      slot: 'side',
      Section: onDemand(async () => (await import('./EntryEvents.tsx')).EntryEvents),
    },
  ],
  topBarEnd: [Today],
  overlays: [FoundEvent],
  useSearch: useEventSearch,
  homeCards: [ComingUp, ComingThresholds],
  firstReads: [
    readOptions('calendar.list', {}),
    readOptions('event.upcoming', { limit: EVENTS_COMING }),
    readOptions('realm.thresholds', THRESHOLDS_ON_HOME),
  ],
  playerScreens: screens.map((screen) => ({
    ...screen,
    path: PLAYERS_PATH + screen.path,
    Screen: asPlayers(screen.Screen),
  })),
  playerSections: [
    { Section: asPlayers(onDemand(async () => (await import('./EntryEvents.tsx')).EventsOf)) },
  ],
};
