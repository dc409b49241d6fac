export { staticMap } from './staticMap.ts';
export { wallsOn } from './walls.ts';
export { blankPng } from './testing.ts';
