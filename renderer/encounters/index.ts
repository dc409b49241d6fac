import { readOptions } from '../core/reads.ts';
import type { Feature } from '../features/feature.ts';
import { onDemand } from '../ui/onDemand.tsx';
import { RunningLink } from './RunningLink.tsx';

const Tracker = onDemand(async () => (await import('./Tracker.tsx')).Tracker);

export const encounterFeature: Feature = {
  sections: [{ slot: 'top', kinds: ['encounter'], Section: Tracker }],
  topBar: [RunningLink],
  firstReads: [readOptions('encounter.running', {})],
};
