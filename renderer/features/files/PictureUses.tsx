import type { ReactNode } from 'react';
import { KINDS } from '#shared/model/kinds.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';

/** `except` is the entry whose page this stands on. */
export function PictureUses({ hash, except }: { hash: string; except?: number }): ReactNode {
  const { data, pager } = usePagedRead('gallery.uses', { hash, limit: 20 });
  if (!data) return null;
  const entries = data.entries.filter(({ id }) => id !== except);
  if (entries.length === 0) return <p className="muted">No other entry shows this picture.</p>;
  return (
    <div className="row wrap">
      <span className="muted">Used in</span>
      <ul className="bare row wrap" aria-label="Used in" style={{ columnGap: 16 }}>
        {entries.map((entry) => (
          <li key={entry.id}>
            <EntryLink entry={entry} />{' '}
            <span className="muted small">{KINDS[entry.kind].name}</span>
          </li>
        ))}
      </ul>
      {pager}
    </div>
  );
}
