import { Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { HELP, SHORTCUT_LIST } from '#renderer/ui/help.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import './help.css';
import { ShortcutList } from './ShortcutList.tsx';

const Manual = onDemand(async () => (await import('./Manual.tsx')).Manual);

export function HelpDialog({ place, onClose }: { place: string; onClose(): void }): ReactNode {
  const isList = place === SHORTCUT_LIST;
  return (
    <Modal
      closeOnClickOutside
      opened
      onClose={onClose}
      title={(isList ? HELP.shortcuts : HELP.manual).label}
      size={isList ? 820 : 1120}
      yOffset={24}
      xOffset={24}
    >
      {isList ? <ShortcutList /> : <Manual place={place} />}
    </Modal>
  );
}
