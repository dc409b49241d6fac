import { Modal } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { useSignal } from '#renderer/core/signal.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { dialog } from '#renderer/ui/panes.ts';
import { useShortcuts } from '#renderer/ui/shortcuts.tsx';
import './help.css';
import { HELP, help, SHORTCUT_LIST } from '#renderer/ui/help.ts';
import { ShortcutList } from './ShortcutList.tsx';

const Manual = onDemand(async () => (await import('./Manual.tsx')).Manual);

const close = (): void => help.set(null);

// Listening first keeps Escape from also closing a dialog that lies under this one.
window.addEventListener(
  'keydown',
  (event) => {
    if (event.key !== 'Escape' || !help.get()) return;
    event.stopImmediatePropagation();
    close();
  },
  true,
);

function returnFocus(): () => void {
  let earlier: HTMLElement | null = null;
  return help.subscribe(() => {
    if (help.get()) earlier ??= document.activeElement as HTMLElement | null;
    else {
      earlier?.focus();
      earlier = null;
    }
  });
}

/** A dialog, so that it opens without a campaign and the reader's place in the app is kept. */
export function Help(): ReactNode {
  const place = useSignal(help);
  useShortcuts({ manual: HELP.manual.run, shortcuts: HELP.shortcuts.run });
  useEffect(() => dialog.subscribe(close), []);
  useEffect(returnFocus, []);
  if (!place) return null;
  const isList = place === SHORTCUT_LIST;
  return (
    <Modal
      closeOnClickOutside
      opened
      onClose={close}
      title={(isList ? HELP.shortcuts : HELP.manual).label}
      size={isList ? 820 : 1120}
      yOffset={24}
      xOffset={24}
    >
      {isList ? <ShortcutList /> : <Manual place={place} />}
    </Modal>
  );
}
