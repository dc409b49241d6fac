import type { ReactNode } from 'react';
import { KINDS } from '#shared/model/kinds.ts';
import { useEntry } from '#renderer/core/reads.ts';
import { RealmLevel } from '#renderer/ui/RealmLevel.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';

const [WIDTH, HEIGHT, GAP] = [340, 240, 6];
const PREVIEW_LENGTH = 1200;

export function EntryPreview({ id, box }: { id: number; box: DOMRect }): ReactNode {
  const entry = useEntry(id);
  if (!entry) return null;
  const left = Math.min(box.left, innerWidth - WIDTH - GAP);
  const place =
    box.bottom + HEIGHT < innerHeight
      ? { top: box.bottom + GAP }
      : { bottom: innerHeight - box.top + GAP };
  return (
    <div role="tooltip" className="card stack tight entry-preview" style={{ left, ...place }}>
      <h2>{entry.name}</h2>
      <div className="muted small">
        {[KINDS[entry.kind].name, ...entry.path.map(({ name }) => name)].join(' · ')}{' '}
        {entry.realm && <RealmLevel id={entry.realm.id} />}
      </div>
      <Prose text={entry.body.slice(0, PREVIEW_LENGTH)} />
    </div>
  );
}
