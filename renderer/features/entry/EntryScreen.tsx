import { IconArrowsMaximize, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { KINDS } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Empty } from '#renderer/ui/layout.tsx';
import { entryPath } from '#renderer/ui/navigation.ts';
import { besideId } from '#renderer/ui/panes.ts';
import { EntryPage } from './EntryPage.tsx';
import { useOnceLoaded } from './sections.tsx';
import { SideList } from './SideList.tsx';

function EntryView({ id, listed }: { id: number; listed: boolean }): ReactNode {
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
      {listed && <SideList key={list} list={list} currentId={id} />}
      <EntryPage key={entry.id} entry={entry} />
    </>
  );
}

export function EntryScreen(): ReactNode {
  return <EntryView id={Number(useParams().id)} listed />;
}

/** A second entry, which stays open while the main screen changes. */
export function EntryBeside({ id }: { id: number }): ReactNode {
  function promote(): void {
    besideId.set(null);
    navigate(entryPath(id));
  }
  return (
    <aside className="beside" aria-label="At the side">
      <div className="row">
        <h3 className="grow">At the side</h3>
        <IconButton label="Open in the main view" icon={IconArrowsMaximize} onClick={promote} />
        <IconButton label="Close the side" icon={IconX} onClick={() => besideId.set(null)} />
      </div>
      <EntryView id={id} listed={false} />
    </aside>
  );
}
