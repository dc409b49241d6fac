export { documentFor, printPath } from './paths.ts';
