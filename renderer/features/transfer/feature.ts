import { IconFileExport, IconFileImport } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { openExport, openImport } from './dialogs.ts';
import { TransferMenu } from './TransferMenu.tsx';
import { Transfers } from './Transfers.tsx';

export const transferFeature: Feature = {
  overlays: [Transfers],
  topBar: [TransferMenu],
  campaignSources: [
    {
      label: 'Import your notes',
      detail: 'An Obsidian vault, a Foundry world, a Kanka export or a roster.',
      icon: IconFileImport,
      run: openImport,
    },
  ],
  actions: [
    { label: 'Import a vault, a roster or an export', icon: IconFileImport, run: openImport },
    { label: 'Export the campaign', icon: IconFileExport, run: () => openExport() },
    { label: 'Export a website', icon: IconFileExport, run: () => openExport({ format: 'html' }) },
  ],
};
