import { IconBulb } from '@tabler/icons-react';
import { readOptions } from '#renderer/core/reads.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { NextSessionCard, OpenQuestsCard, QUESTS_A_PAGE } from './HomeCards.tsx';
import './plots.css';
import { afterStart } from '#renderer/ui/afterStart.tsx';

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
  firstReads: [
    readOptions('session.next', {}),
    readOptions('quest.listOpen', { offset: 0, limit: QUESTS_A_PAGE }),
  ],
  playerScreens: [
    { path: '/players/clues', title: 'Clues', icon: IconBulb, Screen: afterStart('CluesScreen') },
  ],
  playerSections: [
    { kinds: ['quest'], Section: afterStart('PlayerQuest') },
    { kinds: ['session'], Section: afterStart('PlayerSession') },
    { Section: afterStart('PlayerCluesAbout') },
  ],
};
