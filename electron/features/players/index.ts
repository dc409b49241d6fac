export { plantMarkers } from './testing.ts';
