import type { SampleFiller } from './filler.ts';

export const addMagic: SampleFiller = () => {};
