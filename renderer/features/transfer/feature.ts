import { IconFileExport, IconFileImport } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { openExport, openImport } from './dialogs.ts';
import { TransferMenu } from './TransferMenu.tsx';

export const transferFeature: Feature = {
  overlays: [onDemand(async () => (await import('./Transfers.tsx')).Transfers)],
  topBar: [TransferMenu],
  actions: [
    { label: 'Import a vault, a roster or an export', icon: IconFileImport, run: openImport },
    { label: 'Export the campaign', icon: IconFileExport, run: () => openExport() },
    { label: 'Export a website', icon: IconFileExport, run: () => openExport({ format: 'html' }) },
  ],
};
