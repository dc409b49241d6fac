import { IconBulb } from '@tabler/icons-react';
import { readOptions } from '#renderer/core/reads.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { NextSessionCard, OpenQuestsCard, QUESTS_A_PAGE } from './HomeCards.tsx';
import './plots.css';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const plotFeature: Feature = {
  sections: [
    {
      slot: 'details',
      kinds: ['quest'],
      Section: onDemand(async () => (await import('./QuestPlan.tsx')).QuestStatus),
    },
    {
      slot: 'main',
      kinds: ['quest'],
      Section: onDemand(async () => (await import('./QuestPlan.tsx')).QuestPlan),
    },
    {
      slot: 'details',
      kinds: ['session'],
      Section: onDemand(async () => (await import('./SessionPlan.tsx')).SessionStatus),
    },
    {
      slot: 'main',
      kinds: ['session'],
      Section: onDemand(async () => (await import('./SessionPlan.tsx')).SessionPlan),
    },
    {
      slot: 'main',
      kinds: ['session'],
      Section: onDemand(async () => (await import('./SessionPlan.tsx')).SessionEnd),
    },
    {
      slot: 'side',
      kinds: ['session'],
      Section: onDemand(async () => (await import('./SessionPlan.tsx')).Cast),
    },
    {
      slot: 'main',
      Section: onDemand(async () => (await import('./Appearances.tsx')).SessionsCasting),
    },
    { slot: 'main', Section: onDemand(async () => (await import('./Appearances.tsx')).CluesAbout) },
  ],
  homeCards: [NextSessionCard, OpenQuestsCard],
  firstReads: [
    readOptions('session.next', {}),
    readOptions('quest.listOpen', { offset: 0, limit: QUESTS_A_PAGE }),
  ],
  playerScreens: [
    {
      path: '/players/clues',
      title: 'Clues',
      icon: IconBulb,
      Screen: onDemand(async () => (await import('./PlayerPlots.tsx')).CluesScreen),
    },
  ],
  playerSections: [
    {
      kinds: ['quest'],
      Section: onDemand(async () => (await import('./PlayerPlots.tsx')).PlayerQuest),
    },
    {
      kinds: ['session'],
      Section: onDemand(async () => (await import('./PlayerPlots.tsx')).PlayerSession),
    },
    { Section: onDemand(async () => (await import('./PlayerPlots.tsx')).PlayerCluesAbout) },
  ],
};
