import { CHARACTERS } from '#shared/model/kinds.ts';
import { readOptions } from '#renderer/core/reads.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { HitPointsSection } from './HitPointsSection.tsx';
import { RunningLink } from './RunningLink.tsx';

const Tracker = onDemand(async () => (await import('./Tracker.tsx')).Tracker);

export const encounterFeature: Feature = {
  sections: [
    { slot: 'wide', kinds: ['encounter'], Section: Tracker },
    { slot: 'side', kinds: [...CHARACTERS, 'custom'], Section: HitPointsSection },
  ],
  topBar: [RunningLink],
  firstReads: [readOptions('encounter.running', {})],
};
