import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'wouter';
import { useSignal } from '#renderer/core/signal.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { requestedDeed } from './openDeed.ts';

const DeedDialog = onDemand(async () => (await import('./DeedDialog.tsx')).DeedDialog);

/** Shows the dialog of whichever deed was asked for. */
export function DeedHost(): ReactNode {
  const request = useSignal(requestedDeed);
  const [location] = useLocation();
  // A link in the report leads away from it.
  useEffect(() => () => requestedDeed.set(null), [location]);
  return request && <DeedDialog key={JSON.stringify(request)} request={request} />;
}
