import { useInSight } from './inSight.ts';
import type { Feature } from './feature.ts';
import { features } from '#renderer/features/registry.ts';

/** The features of this campaign: none of a rule system that is off. */
export function useFeatures(): Feature[] {
  return useInSight(features);
}
