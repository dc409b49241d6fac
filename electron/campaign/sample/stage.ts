import type { SampleFiller } from './filler.ts';

export const addStage: SampleFiller = () => {};
