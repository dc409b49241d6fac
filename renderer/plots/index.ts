import { IconBulb } from '@tabler/icons-react';
import type { Feature } from '../features/feature.ts';
import { NextSessionCard, OpenQuestsCard } from './HomeCards.tsx';
import './plots.css';
import { afterStart } from '../ui/onDemand.tsx';

const CluesAbout = afterStart(async () => (await import('./Appearances.tsx')).CluesAbout);
const SessionsCasting = afterStart(async () => (await import('./Appearances.tsx')).SessionsCasting);
const CluesScreen = afterStart(async () => (await import('./PlayerPlots.tsx')).CluesScreen);
const PlayerCluesAbout = afterStart(
  async () => (await import('./PlayerPlots.tsx')).PlayerCluesAbout,
);
const PlayerQuest = afterStart(async () => (await import('./PlayerPlots.tsx')).PlayerQuest);
const PlayerSession = afterStart(async () => (await import('./PlayerPlots.tsx')).PlayerSession);
const QuestPlan = afterStart(async () => (await import('./QuestPlan.tsx')).QuestPlan);
const Cast = afterStart(async () => (await import('./SessionPlan.tsx')).Cast);
const SessionEnd = afterStart(async () => (await import('./SessionPlan.tsx')).SessionEnd);
const SessionPlan = afterStart(async () => (await import('./SessionPlan.tsx')).SessionPlan);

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
