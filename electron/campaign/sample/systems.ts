import type { SampleFiller } from './filler.ts';

export const addSystems: SampleFiller = () => {};
