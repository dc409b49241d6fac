import type { Feature } from '#renderer/core/feature.ts';
import { readOptions } from '#renderer/core/reads.ts';

export const statBlockFeature: Feature = {
  entryReads: [(id) => readOptions('statBlock.list', { id })],
};
