import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'wouter';
import { useSignal } from '#renderer/core/signal.ts';
import { dialog } from '#renderer/ui/dialog.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

const ClockDialog = onDemand(async () => (await import('./ClockDialog.tsx')).ClockDialog);

function closeClock(): void {
  if (dialog.get() === 'clock') dialog.set(null);
}

/** Shows the dialog that advances the clock, until a link in its report leads away. */
export function ClockHost(): ReactNode {
  const [location] = useLocation();
  useEffect(() => closeClock, [location]);
  return useSignal(dialog) === 'clock' && <ClockDialog />;
}
