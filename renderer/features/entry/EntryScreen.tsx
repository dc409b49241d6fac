import { type ReactNode, useState } from 'react';
import { useParams } from 'wouter';
import type { Entry } from '#shared/model/entry.ts';
import { useRead } from '#renderer/core/reads.ts';
import { Empty } from '#renderer/ui/layout.tsx';
import { useLoaded } from '#renderer/ui/onDemand.tsx';
import { useStatBlocks } from '#renderer/features/statBlocks/index.ts';
import { EntryPage, type PageProps } from './EntryPage.tsx';
import { LEADING, useSections } from './sections.tsx';

/** Holds back an entry until its stat blocks and leading sections have come, so that its page does not jump. */
function useOnceLoaded(id: number, entry: Entry | undefined): PageProps | undefined {
  const blocks = useStatBlocks(id);
  const isLoaded = useLoaded(useSections(entry, LEADING).map(({ Section }) => Section));
  const [shown, setShown] = useState<PageProps>();
  const isFilled = blocks?.some(({ sections }) => sections.length > 0) ?? false;
  if (entry && isLoaded && blocks && (shown?.entry !== entry || shown.isFilled !== isFilled))
    setShown({ entry, isFilled });
  return shown;
}

export function EntryScreen(): ReactNode {
  const id = Number(useParams().id);
  const { data, error } = useRead('entry.get', { id });
  const page = useOnceLoaded(id, data);
  if (error)
    return (
      <Empty
        title="This entry cannot be shown"
        text={`${error.message} If undo took it away, redo brings it back.`}
      />
    );
  return page && <EntryPage key={page.entry.id} {...page} />;
}
