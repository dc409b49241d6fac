import type { ReactNode } from 'react';
import { entryPath } from './navigation.ts';

export function EntryLink({
  entry,
}: {
  entry: { id: number; name: string; trashed?: boolean };
}): ReactNode {
  return (
    <a href={`#${entryPath(entry.id)}`}>
      {entry.name}
      {entry.trashed && <span className="muted"> (in the trash)</span>}
    </a>
  );
}
