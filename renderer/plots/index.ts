import { IconBulb } from '@tabler/icons-react';
import type { Feature } from '../features/feature.ts';
import { CluesAbout, SessionsCasting } from './Appearances.tsx';
import { NextSessionCard, OpenQuestsCard } from './HomeCards.tsx';
import { CluesScreen, PlayerCluesAbout, PlayerQuest, PlayerSession } from './PlayerPlots.tsx';
import './plots.css';
import { QuestPlan } from './QuestPlan.tsx';
import { Cast, SessionEnd, SessionPlan } from './SessionPlan.tsx';

export const plotFeature: Feature = {
  sections: [
    { slot: 'top', kinds: ['quest'], Section: QuestPlan },
    { slot: 'top', kinds: ['session'], Section: SessionPlan },
    { slot: 'main', kinds: ['session'], Section: SessionEnd },
    { slot: 'side', kinds: ['session'], Section: Cast },
    { slot: 'side', Section: SessionsCasting },
    { slot: 'side', Section: CluesAbout },
  ],
  homeCards: [NextSessionCard, OpenQuestsCard],
  playerScreens: [{ path: '/players/clues', title: 'Clues', icon: IconBulb, Screen: CluesScreen }],
  playerSections: [
    { kinds: ['quest'], Section: PlayerQuest },
    { kinds: ['session'], Section: PlayerSession },
    { Section: PlayerCluesAbout },
  ],
};
