import { CHARACTERS } from '../../shared/model/kinds.ts';
import { readOptions } from '../core/reads.ts';
import type { Feature } from '../features/feature.ts';
import { onDemand } from '../ui/onDemand.tsx';
import { HitPointsSection } from './HitPointsSection.tsx';
import { RunningLink } from './RunningLink.tsx';

const Tracker = onDemand(async () => (await import('./Tracker.tsx')).Tracker);

export const encounterFeature: Feature = {
  sections: [
    { slot: 'top', kinds: ['encounter'], Section: Tracker },
    { slot: 'side', kinds: CHARACTERS, Section: HitPointsSection },
  ],
  topBar: [RunningLink],
  firstReads: [readOptions('encounter.running', {})],
};
