export { ActMenu } from './ActMenu.tsx';
export { DeedButton } from './DeedButton.tsx';
export { openDeed } from './openDeed.ts';
export { PartyDeeds } from './PartyDeeds.tsx';
export { RollButton } from './RollButton.tsx';
export { showReport } from './rollDeed.tsx';
