import { IconDice6 } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { useSignal } from '#renderer/core/signal.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { keyLabel, useShortcuts } from '#renderer/ui/shortcuts.tsx';
import './dice.css';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { resetTray, toggleTray, tray } from './tray.ts';

const DiceTray = onDemand(async () => (await import('./DiceTray.tsx')).DiceTray);

export function TrayButton(): ReactNode {
  const { open } = useSignal(tray);
  return (
    <IconButton
      large
      icon={IconDice6}
      label={`Dice tray (${keyLabel('diceTray')})`}
      pressed={open}
      onClick={toggleTray}
    />
  );
}

export function TrayHost(): ReactNode {
  useShortcuts({ diceTray: toggleTray });
  useEffect(() => resetTray, []);
  return useSignal(tray).open && <DiceTray />;
}
