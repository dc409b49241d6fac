import type { Change } from './definition.ts';

/** In the order in which they apply. */
export const CHANGES: Record<
  Change['how'],
  [words: string, apply: (value: number, by: number) => number]
> = {
  set: [', sets it to', (_, by) => by],
  add: ['', (value, by) => value + by],
  multiply: [', multiplies by', (value, by) => value * by],
  atLeast: [', at least', Math.max],
  atMost: [', at most', Math.min],
};
export const CHANGE_ORDER = Object.keys(CHANGES);
