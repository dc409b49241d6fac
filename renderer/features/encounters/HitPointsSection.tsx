import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

const HitPoints = onDemand(async () => (await import('./HitPoints.tsx')).HitPoints);

/** Only a character who has fought by plain initiative has this sheet. */
export function HitPointsSection({ entry }: { entry: Entry }): ReactNode {
  return 'plain' in entry.sheets && <HitPoints entry={entry} />;
}
