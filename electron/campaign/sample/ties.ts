import type { SampleFiller } from './filler.ts';

export const addTies: SampleFiller = () => {};
