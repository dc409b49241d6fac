import { IconFolder, IconFolderPlus } from '@tabler/icons-react';
import { createElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Action, Feature } from '#renderer/core/feature.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { entryIdAt } from '#renderer/ui/navigation.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { duplicate, moveToFolder, newFolder, showTree } from './actions.ts';
import { moving, TREES } from './state.ts';

const FolderTree = onDemand(async () => (await import('./FolderTree.tsx')).FolderTree);
const MoveDialog = onDemand(async () => (await import('./MoveDialog.tsx')).MoveDialog);

function Moving(): ReactNode {
  const items = useSignal(moving);
  return items && createElement(MoveDialog, { items });
}

export const folderFeature: Feature = {
  sidebarPanes: Object.values(TREES).map(({ title }) => ({ title, Pane: FolderTree })),
  entryMenuItems: [onDemand(async () => (await import('./EntryItems.tsx')).EntryItems)],
  overlays: [Moving],
  actions: [
    { label: 'Show the folders', icon: IconFolder, run: showTree },
    { label: 'New folder', icon: IconFolderPlus, run: () => newFolder(null) },
  ],
  useActions(): Action[] {
    const id = entryIdAt(useLocation()[0]);
    if (!id) return [];
    const ids = [id];
    return [
      { label: 'Move this entry to a folder…', run: () => moveToFolder(ids) },
      { label: 'Duplicate this entry', run: () => duplicate(ids) },
    ];
  },
};
