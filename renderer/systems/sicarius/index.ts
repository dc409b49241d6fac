import type { SystemView } from '#renderer/core/feature.ts';
import { IconBooks, IconRoute } from '@tabler/icons-react';
import './sicarius.css';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const sicariusFeature: SystemView = {
  system: 'sicarius',
  sheets: {
    character: onDemand(
      async () => (await import('./character/CharacterSection.tsx')).CharacterSection,
    ),
    item: onDemand(async () => (await import('./forge/Forge.tsx')).Forge),
    realm: onDemand(async () => (await import('./RealmSection.tsx')).RealmSection),
    place: onDemand(async () => (await import('./play/PlaceSection.tsx')).PlaceSection),
    spell: onDemand(async () => (await import('./spells/SpellSection.tsx')).SpellSection),
  },
  realmDayParts: [
    onDemand(async () => (await import('./travel/StepsThatChange.tsx')).StepsThatChange),
  ],
  screens: [
    {
      path: '/multiverse',
      title: 'Multiverse',
      under: 'world',
      icon: IconRoute,
      Screen: onDemand(
        async () => (await import('./travel/MultiverseScreen.tsx')).MultiverseScreen,
      ),
    },
    {
      path: '/magic-library',
      title: 'Magic library',
      under: 'things',
      icon: IconBooks,
      Screen: onDemand(async () => (await import('./library/LibraryScreen.tsx')).LibraryScreen),
    },
  ],
  rosterTools: [
    {
      label: 'Generate NPCs',
      adds: true,
      Dialog: onDemand(
        async () => (await import('./generator/GeneratorDialog.tsx')).GeneratorDialog,
      ),
    },
  ],
};
