export { partyPlace } from './partyPlace.ts';
export { currentSession, readPlayRow, writePlayRow } from './state.ts';
