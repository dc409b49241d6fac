import { type ReactNode, useDeferredValue } from 'react';
import { drafts } from '#renderer/core/drafts.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { writesUnderWay } from '#renderer/core/writes.ts';
import { onDemand, useLoaded } from '#renderer/ui/onDemand.tsx';

const NotSaved = onDemand(async () => (await import('#renderer/ui/draftPopovers.tsx')).NotSaved);

function Status(): ReactNode {
  const all = [...useSignal(drafts).values()];
  const isWriting = useSignal(writesUnderWay) > 0;
  const troubled = all.filter(({ problem }) => problem);
  if (troubled.length === 0) {
    if (all.some(({ unentered }) => unentered)) return 'Editing…';
    return isWriting || all.length > 0 ? 'Saving…' : 'Saved';
  }
  return <NotSaved troubled={troubled} />;
}

/** "Saved" only while there is no draft and every write has been committed. */
export function SaveStatus(): ReactNode {
  // It is needed most when the host has gone, and nothing can be loaded then.
  useLoaded(useDeferredValue(true, false) ? [NotSaved] : []);
  return (
    <output className="status muted" aria-label="Save status" aria-live="off">
      <Status />
    </output>
  );
}
