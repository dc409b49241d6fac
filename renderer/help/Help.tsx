import { Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSignal } from '../core/signal.ts';
import { onDemand } from '../ui/onDemand.tsx';
import { useShortcuts } from '../ui/shortcuts.tsx';
import './help.css';
import { HELP, help, SHORTCUT_LIST } from './open.ts';
import { ShortcutList } from './ShortcutList.tsx';

const Manual = onDemand(async () => (await import('./Manual.tsx')).Manual);

/** A dialog, so that it opens without a campaign and the reader's place in the app is kept. */
export function Help(): ReactNode {
  const place = useSignal(help);
  useShortcuts({ manual: HELP.manual.run, shortcuts: HELP.shortcuts.run });
  if (!place) return null;
  const isList = place === SHORTCUT_LIST;
  return (
    <Modal
      opened
      onClose={() => help.set(null)}
      title={(isList ? HELP.shortcuts : HELP.manual).label}
      size={isList ? 820 : 1120}
      yOffset={24}
      xOffset={24}
    >
      {isList ? <ShortcutList /> : <Manual place={place} />}
    </Modal>
  );
}
