export { lastOpenRoll } from './players.ts';
export { requireTable } from './stored.ts';
