export { encounterHandlers } from './handlers.ts';
export { knownTurns } from './players.ts';
