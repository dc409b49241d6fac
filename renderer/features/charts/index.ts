export { chartPath } from './paths.ts';
