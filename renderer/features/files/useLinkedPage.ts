import { useEffect, useState } from 'react';
import { pageIn } from '#shared/model/file.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { wantedSpot } from '#renderer/ui/markdown/landing.ts';

/** The page of this PDF that the last followed link named. */
export function useLinkedPage(id: number): number | undefined {
  const wanted = useSignal(wantedSpot);
  const [linked, setLinked] = useState<typeof wanted>(null);
  if (wanted?.entryId === id && wanted !== linked && pageIn(wanted.key)) setLinked(wanted);
  useEffect(() => {
    if (linked && wantedSpot.get() === linked) wantedSpot.set(null);
  }, [linked]);
  return linked?.entryId === id ? pageIn(linked.key) : undefined;
}
