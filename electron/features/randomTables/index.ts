export { requireRandomTable } from './stored.ts';
