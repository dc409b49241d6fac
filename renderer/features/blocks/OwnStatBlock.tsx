import type { ReactNode } from 'react';
import { ownStatBlock } from '#shared/markdown/ownStatBlock.ts';
import type { Entry } from '#shared/model/entry.ts';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';

export function OwnStatBlock({ entry: { id, fields, body } }: { entry: Entry }): ReactNode {
  const text = ownStatBlock(id, fields, body);
  return text && <Prose text={text} entryId={id} />;
}
