import type { SampleFiller } from './filler.ts';

export const addAnima: SampleFiller = () => {};
