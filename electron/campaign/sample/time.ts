import type { SampleFiller } from './filler.ts';

export const addTime: SampleFiller = () => {};
