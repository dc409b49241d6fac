import type { ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { ThresholdList } from './ThresholdList.tsx';

export const THRESHOLDS_ON_HOME = { limit: 5 };

export function ComingThresholds(): ReactNode {
  const { data: thresholds } = useRead('realm.thresholds', THRESHOLDS_ON_HOME);
  if (!thresholds?.length) return null;
  return (
    <Card title="Coming thresholds">
      <ThresholdList thresholds={thresholds} />
    </Card>
  );
}
