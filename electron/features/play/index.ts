export { partyPlace } from './improvise.ts';
export { currentSession, readPlayRow, writePlayRow } from './state.ts';
