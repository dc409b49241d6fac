import { IconFileExport, IconFileImport } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { openExport, openImport } from './dialogs.ts';
import { Transfers } from './Transfers.tsx';

export const transferFeature: Feature = {
  overlays: [Transfers],
  tools: [
    {
      title: 'Import…',
      icon: IconFileImport,
      under: 'tools',
      about: 'Bring in a vault of notes, a spreadsheet or an earlier export.',
      run: () => openImport(),
    },
    {
      title: 'Export…',
      icon: IconFileExport,
      under: 'tools',
      about: 'Take the campaign out as Markdown, a spreadsheet, JSON or a website.',
      run: () => openExport(),
    },
  ],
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
