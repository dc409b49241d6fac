export { Selection } from './selection.ts';
