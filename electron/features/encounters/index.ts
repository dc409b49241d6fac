export { knownTurns } from './players.ts';
