export { inTheOpen, openFrame, screenViewOf } from './fog.ts';
export { foggedPictures, tileOf } from './image.ts';
export { staticMap } from './staticMap.ts';
export { wallsOn } from './walls.ts';
export { measuresOf } from './read.ts';
