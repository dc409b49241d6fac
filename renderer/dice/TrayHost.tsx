import { useHotkeys } from '@mantine/hooks';
import { IconDice6 } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { useSignal } from '../core/signal.ts';
import { IconButton } from '../ui/IconButton.tsx';
import './dice.css';
import { DiceTray } from './DiceTray.tsx';
import { resetTray, toggleTray, tray } from './tray.ts';

export function TrayButton(): ReactNode {
  const { open } = useSignal(tray);
  return (
    <IconButton
      large
      icon={IconDice6}
      label="Dice tray (Ctrl D)"
      pressed={open}
      onClick={toggleTray}
    />
  );
}

export function TrayHost(): ReactNode {
  useHotkeys([['mod+D', toggleTray]], [], true);
  useEffect(() => resetTray, []);
  return useSignal(tray).open && <DiceTray />;
}
