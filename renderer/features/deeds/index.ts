export { ActMenu } from './ActMenu.tsx';
export { DeedButton } from './DeedButton.tsx';
export { openDeed } from './openDeed.ts';
