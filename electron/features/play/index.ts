export { partyPlace } from './improvise.ts';
export { currentSession, readStage, writeStage } from './state.ts';
