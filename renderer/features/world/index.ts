export { ActMenu } from './ActMenu.tsx';
export { DeedButton } from './DeedButton.tsx';
export { openDeed } from './deeds.ts';
export { useInquiry, useNames } from './inquiries.ts';
export { OpenDecisions } from './OpenDecisions.tsx';
