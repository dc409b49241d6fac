import type { SampleFiller } from './filler.ts';

export const addRolls: SampleFiller = () => {};
