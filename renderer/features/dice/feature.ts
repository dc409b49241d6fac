import { IconDice6 } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { toggleTray } from './tray.ts';
import { TrayButton, TrayHost } from './TrayHost.tsx';

export const diceFeature: Feature = {
  overlays: [TrayHost],
  topBar: [TrayButton],
  actions: [{ label: 'Roll dice', icon: IconDice6, run: toggleTray }],
};
