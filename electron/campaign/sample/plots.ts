import type { SampleFiller } from './filler.ts';

export const addPlots: SampleFiller = () => {};
