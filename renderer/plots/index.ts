import { IconBulb } from '@tabler/icons-react';
import type { Feature } from '../features/feature.ts';
import { NextSessionCard, OpenQuestsCard } from './HomeCards.tsx';
import './plots.css';
import { afterStart } from '../ui/afterStart.tsx';

export const plotFeature: Feature = {
  sections: [
    { slot: 'top', kinds: ['quest'], Section: afterStart('QuestPlan') },
    { slot: 'top', kinds: ['session'], Section: afterStart('SessionPlan') },
    { slot: 'main', kinds: ['session'], Section: afterStart('SessionEnd') },
    { slot: 'side', kinds: ['session'], Section: afterStart('Cast') },
    { slot: 'side', Section: afterStart('SessionsCasting') },
    { slot: 'side', Section: afterStart('CluesAbout') },
  ],
  homeCards: [NextSessionCard, OpenQuestsCard],
  playerScreens: [
    { path: '/players/clues', title: 'Clues', icon: IconBulb, Screen: afterStart('CluesScreen') },
  ],
  playerSections: [
    { kinds: ['quest'], Section: afterStart('PlayerQuest') },
    { kinds: ['session'], Section: afterStart('PlayerSession') },
    { Section: afterStart('PlayerCluesAbout') },
  ],
};
