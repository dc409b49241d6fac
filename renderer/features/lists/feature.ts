import { createElement } from 'react';
import type { List } from '#shared/model/kinds.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { LIST_SCREENS, listPath } from '#renderer/ui/navigation.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { OwnKindLinks } from './OwnKindLinks.tsx';
import { openRosterTool } from './rosterDialog.ts';

const ListScreen = onDemand(async () => (await import('./ListScreen.tsx')).ListScreen);

export const listFeature: Feature = {
  screens: (Object.keys(LIST_SCREENS) as List[])
    // Realms have a screen of their own.
    .filter((list) => list !== 'realms')
    .map((list) => ({
      ...LIST_SCREENS[list],
      path: listPath(list),
      unlisted: list === 'custom',
      Screen: () => createElement(ListScreen, { list }),
    })),
  worldLinks: [OwnKindLinks],
  useActions() {
    return useSlot('rosterTools').map((tool) => ({
      label: tool.label,
      run: () => openRosterTool(tool),
    }));
  },
};
