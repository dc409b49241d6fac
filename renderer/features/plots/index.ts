export { ClockDial, ClockFace } from './Clock.tsx';
export { progressOf } from './lineCards.ts';
export { AddLine, RevealButton, Tick } from './lineControls.tsx';
export { wantedRecap } from './wantedRecap.ts';
