import { onDemand } from '#renderer/ui/onDemand.tsx';

export const OwnSheetSection = onDemand(
  async () => (await import('./sheet/OwnSheetSection.tsx')).OwnSheetSection,
);
export { GiveSheet } from './GiveSheet.tsx';
