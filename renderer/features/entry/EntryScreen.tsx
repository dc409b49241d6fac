import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useRead } from '#renderer/core/reads.ts';
import { Empty } from '#renderer/ui/layout.tsx';
import { EntryPage } from './EntryPage.tsx';
import { useOnceLoaded } from './sections.tsx';

export function EntryScreen(): ReactNode {
  const id = Number(useParams().id);
  const { data, error } = useRead('entry.get', { id }, { keep: true });
  const entry = useOnceLoaded(data);
  if (error)
    return (
      <Empty
        title="This entry cannot be shown"
        text={`${error.message} If undo took it away, redo brings it back.`}
      />
    );
  return entry && <EntryPage key={entry.id} entry={entry} />;
}
