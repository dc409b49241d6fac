import { onDemand } from '#renderer/ui/onDemand.tsx';

export const OwnSheetSection = onDemand(
  async () => (await import('./sheet/OwnSheetSection.tsx')).OwnSheetSection,
);
export { GiveSheet } from './GiveSheet.tsx';
export const Builder = onDemand(async () => (await import('./builder/Builder.tsx')).Builder);
export const NewSystem = onDemand(async () => (await import('./NewSystem.tsx')).NewSystem);
export { BUILDER_ROUTE, builderPath } from './paths.ts';
