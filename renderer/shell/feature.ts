import {
  add,
  close,
  otherSide,
  reopen,
  show,
  showNext,
  type Tabs,
  toggleSplit,
} from '#shared/model/tabs.ts';
import { SHORTCUTS, type ShortcutName } from '#shared/contract/shortcuts.ts';
import { mapValues } from 'es-toolkit';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { keyLabel, useShortcuts } from '#renderer/ui/shortcuts.tsx';
import { changeTabs } from '#renderer/ui/workspace.ts';
import { DESTINATIONS } from './destinations.ts';
import { Menus } from './Menus.tsx';

const TAB_CHANGES = {
  newTab: (tabs) => add(tabs),
  closeTab: (tabs) => close(tabs, tabs.active),
  reopenTab: reopen,
  nextTab: (tabs) => showNext(tabs, 1),
  previousTab: (tabs) => showNext(tabs, -1),
  split: toggleSplit,
  otherSide: (tabs) => show(tabs, otherSide(tabs) ?? tabs.active),
} satisfies Partial<Record<ShortcutName, (tabs: Tabs) => Tabs>>;

const TAB_ACTIONS = mapValues(TAB_CHANGES, (change) => () => changeTabs(change));

function TabKeys(): null {
  useShortcuts(TAB_ACTIONS);
  return null;
}

/** The shell's own screens and actions. It comes first, so that its screens lead their destinations. */
export const shellFeature: Feature = {
  screens: [
    {
      ...DESTINATIONS.tools,
      path: '/tools',
      under: 'tools',
      Screen: onDemand(async () => (await import('./IndexScreens.tsx')).ToolsScreen),
    },
    {
      ...DESTINATIONS.settings,
      path: '/settings',
      under: 'settings',
      Screen: onDemand(async () => (await import('./IndexScreens.tsx')).SettingsScreen),
    },
  ],
  overlays: [TabKeys, Menus],
  actions: (Object.keys(TAB_ACTIONS) as (keyof typeof TAB_ACTIONS)[]).map((name) => ({
    label: SHORTCUTS[name].does,
    detail: keyLabel(name),
    run: TAB_ACTIONS[name],
  })),
};
