import type { SampleFiller } from './filler.ts';

export const addMaps: SampleFiller = () => {};
