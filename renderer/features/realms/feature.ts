import type { Feature } from '#renderer/core/feature.ts';
import { readOptions } from '#renderer/core/reads.ts';
import { LIST_SCREENS, listPath } from '#renderer/ui/navigation.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const realmFeature: Feature = {
  screens: [
    {
      ...LIST_SCREENS.realms,
      path: listPath('realms'),

      Screen: onDemand(async () => (await import('./RealmsScreen.tsx')).RealmsScreen),
    },
  ],
  sections: [
    {
      slot: 'side',
      kinds: ['quest'],
      Section: onDemand(async () => (await import('./MoveEditor.tsx')).QuestMoves),
    },
  ],
  eventParts: [onDemand(async () => (await import('./MoveEditor.tsx')).EventMoves)],
  firstReads: [readOptions('realm.list', {})],
};
