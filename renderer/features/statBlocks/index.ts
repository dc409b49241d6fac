export { BuilderToggle } from './BuilderToggle.tsx';
export { setBuilding, useBuilding } from './building.ts';
export { StatBlocks } from './StatBlocks.tsx';
export { StatBlockView } from './StatBlockView.tsx';
export { useStatBlocks } from './useStatBlocks.ts';
export { OtherButton } from './otherButton.ts';
