export { staticMap } from './staticMap.ts';
export { blankPng } from './testing.ts';
