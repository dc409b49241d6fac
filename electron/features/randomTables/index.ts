export { requireTable } from './stored.ts';
