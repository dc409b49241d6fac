import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { KINDS } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { Empty } from '#renderer/ui/layout.tsx';
import { EntryPage } from './EntryPage.tsx';
import { useOnceLoaded } from './sections.tsx';
import { SideList } from './SideList.tsx';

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
  if (!entry) return null;
  const { list } = KINDS[entry.kind];
  return (
    <>
      <SideList key={list} list={list} currentId={id} />
      <EntryPage key={entry.id} entry={entry} />
    </>
  );
}
