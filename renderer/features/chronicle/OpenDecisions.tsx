import type { ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { Card } from '#renderer/ui/layout.tsx';

const NoteList = onDemand(async () => (await import('./ReportView.tsx')).NoteList);

export function OpenDecisions(): ReactNode {
  const { data } = useRead('chronicle.notes', { limit: 0 });
  if (!data?.total) return null;
  return (
    <Card title="Needs a decision">
      <NoteList limit={8} dated none="" />
    </Card>
  );
}
