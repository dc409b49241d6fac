import type { ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { afterStart } from '#renderer/ui/afterStart.tsx';
import { Card } from '#renderer/ui/layout.tsx';

const NoteList = afterStart('NoteList');

export function OpenDecisions(): ReactNode {
  const { data } = useRead('chronicle.notes', { limit: 0 });
  if (!data?.total) return null;
  return (
    <Card title="Needs a decision">
      <NoteList limit={8} dated none="" />
    </Card>
  );
}
