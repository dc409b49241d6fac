export { setBuilding, useBuilding } from './building.ts';
export { StatBlocks } from './StatBlocks.tsx';
export { StatBlockView } from './StatBlockView.tsx';
