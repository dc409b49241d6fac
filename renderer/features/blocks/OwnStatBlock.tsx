import type { ReactNode } from 'react';
import { ownStatBlock } from '#shared/markdown/ownStatBlock.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { useEntry } from '#renderer/core/reads.ts';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';

export function OwnStatBlock({ entry: { id } }: { entry: EntryHead }): ReactNode {
  const entry = useEntry(id);
  const text = entry && ownStatBlock(id, entry.fields, entry.body);
  return text && <Prose text={text} entryId={id} />;
}
