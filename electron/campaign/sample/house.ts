import type { SampleFiller } from './filler.ts';

export const addHouse: SampleFiller = () => {};
