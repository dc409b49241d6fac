import { BUILT_IN_KINDS } from '#shared/model/kinds.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { readOptions } from '#renderer/core/reads.ts';
import { createAndOpen, KIND_ICONS, newName } from '#renderer/ui/navigation.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const entryFeature: Feature = {
  routes: [
    {
      path: '/entry/:id',
      Screen: onDemand(async () => (await import('./EntryScreen.tsx')).EntryScreen),
    },
  ],
  entryReads: [(id) => readOptions('entry.get', { id })],
  actions: BUILT_IN_KINDS.map((kind) => ({
    label: newName(kind),
    icon: KIND_ICONS[kind],
    run: () => createAndOpen(kind),
  })),
};
