import type { SampleFiller } from './filler.ts';

export const addEncounters: SampleFiller = () => {};
