import { IconCalendarMonth, IconTimeline } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../features/feature.ts';
import { asPlayers } from './asPlayers.tsx';
import { ComingUp } from './ComingUp.tsx';
import { EntryEvents, EventsOf } from './EntryEvents.tsx';
import { RealmDate } from './RealmDate.tsx';
import './time.css';

const screens = [
  {
    path: '/calendar',
    title: 'Calendar',
    icon: IconCalendarMonth,
    Screen: lazy(async () => ({ default: (await import('./CalendarScreen.tsx')).CalendarScreen })),
  },
  {
    path: '/timeline',
    title: 'Timeline',
    icon: IconTimeline,
    Screen: lazy(async () => ({
      default: (await import('./timeline/TimelineScreen.tsx')).TimelineScreen,
    })),
  },
];

export const timeFeature: Feature = {
  screens,
  sections: [
    { slot: 'side', kinds: ['realm'], Section: RealmDate },
    { slot: 'side', Section: EntryEvents },
  ],
  homeCards: [ComingUp],
  playerScreens: screens.map((screen) => ({
    ...screen,
    path: `/players${screen.path}`,
    Screen: asPlayers(screen.Screen),
  })),
  playerSections: [{ Section: asPlayers(EventsOf) }],
};
