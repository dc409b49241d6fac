export { NAMED_AFTER_ENTRY } from './orphans.ts';
export { plantMarkers } from './testing.ts';
