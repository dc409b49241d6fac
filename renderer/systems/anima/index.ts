import type { SystemView } from '#renderer/core/feature.ts';
import './anima.css';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const animaFeature: SystemView = {
  system: 'anima',
  sheets: {
    character: onDemand(
      async () => (await import('./character/CharacterSection.tsx')).CharacterSection,
    ),
    item: onDemand(async () => (await import('./item/Workshop.tsx')).Workshop),
    faction: onDemand(async () => (await import('./FactionSection.tsx')).FactionSection),
  },
};
