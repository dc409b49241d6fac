import type { ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { useEntry } from '#renderer/core/reads.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

const HitPoints = onDemand(async () => (await import('./HitPoints.tsx')).HitPoints);

/** Only a character who has fought by plain initiative has this sheet. */
export function HitPointsSection({ entry: { id } }: { entry: EntryHead }): ReactNode {
  const entry = useEntry(id);
  return entry && 'plain' in entry.sheets && <HitPoints entry={entry} />;
}
