export { prepare as prepareDeed } from './handlers.ts';
