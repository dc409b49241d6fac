import { type ReactNode, useEffect } from 'react';
import { useSignal } from '#renderer/core/signal.ts';
import { dialog } from '#renderer/ui/dialog.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { useShortcuts } from '#renderer/ui/shortcuts.tsx';
import { HELP, help } from '#renderer/ui/help.ts';

const HelpDialog = onDemand(async () => (await import('./HelpDialog.tsx')).HelpDialog);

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
  return place && <HelpDialog place={place} onClose={close} />;
}
