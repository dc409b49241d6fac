import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { SheetEditor } from './useSheet.ts';
import { IconButton } from '../IconButton.tsx';
import { Card } from '../layout.tsx';

interface Props {
  title: string;
  /** From `partOf`, for a part that the sheet may be without. */
  part: SheetEditor<unknown>;
  removeLabel?: string;
  tools?: ReactNode;
  children: ReactNode;
}

/** A card for a part of the sheet that can be taken off again. */
export function PartCard({
  title,
  part,
  removeLabel = `Remove: ${title}`,
  tools,
  children,
}: Props): ReactNode {
  const remove = (
    <IconButton label={removeLabel} icon={IconX} onClick={() => part.set([], undefined)} />
  );
  return (
    <Card
      title={title}
      tools={
        <>
          {tools}
          {remove}
        </>
      }
    >
      {children}
    </Card>
  );
}

/** A button that puts a part on the sheet. It is shown only while the part is missing. */
export function AddPart({ part, children }: Pick<Props, 'part' | 'children'>): ReactNode {
  if (part.data) return null;
  return (
    <Button variant="default" onClick={() => void part.set([], {})}>
      {children}
    </Button>
  );
}
