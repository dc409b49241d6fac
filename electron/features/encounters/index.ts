export { encounterHandlers } from './handlers.ts';
export { preparePlainCopy } from './plainSheet.ts';
export { knownFight } from './players.ts';
export { modeFor } from './read.ts';
