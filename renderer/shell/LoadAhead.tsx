import { useIsFetching } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { queryClient, readOptions } from '#renderer/core/reads.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { useLoaded } from '#renderer/ui/onDemand.tsx';

function EntryPage({ onLoaded }: { onLoaded(): void }): ReactNode {
  const isLoaded = useLoaded(useSlot('routes').map(({ Screen }) => Screen));
  const isIdle = useIsFetching() === 0;
  useEffect(() => {
    if (isLoaded && isIdle) onLoaded();
  });
  return null;
}

function Rules(): ReactNode {
  useSystems();
  // The columns come from the rules, so this has the core load them too.
  useEffect(
    () => void queryClient.prefetchQuery(readOptions('table.columns', { list: 'roster' })),
    [],
  );
  return null;
}

/** Nearly every visit goes on to an entry. Its code loads first, and the rules once no screen is waiting. */
export function LoadAhead(): ReactNode {
  const [hasPage, setHasPage] = useState(false);
  return hasPage ? <Rules /> : <EntryPage onLoaded={() => setHasPage(true)} />;
}
