import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { call } from '#renderer/core/connection.ts';
import { complain } from '#renderer/core/writes.ts';
import { FileChooser } from '#renderer/ui/FileChooser.tsx';
import { withUploaded } from '#renderer/ui/files/content.ts';

export function AttachButton({ label, accept }: { label: string; accept?: string }): ReactNode {
  /** `share` is how much has been sent. Once that is all, the core shows its own progress. */
  const [adding, setAdding] = useState<{ share: number; control: AbortController }>();
  async function attach(chosen: File[]): Promise<void> {
    const control = new AbortController();
    const onShare = (share: number): void => setAdding({ share, control });
    onShare(0);
    await withUploaded(chosen, (files) => call('file.addFrom', { files }), {
      control,
      onShare,
    }).catch((error: Error) => error.name !== 'AbortError' && complain(error));
    setAdding(undefined);
  }
  return (
    <FileChooser
      label="Files to attach"
      accept={accept}
      takes="files"
      onChoose={(_, files) => attach(files)}
    >
      {(open) =>
        adding && adding.share < 1 ? (
          <Button variant="default" onClick={() => adding.control.abort()}>
            Cancel adding ({Math.floor(100 * adding.share)}%)
          </Button>
        ) : (
          <Button loading={!!adding} onClick={open}>
            {label}
          </Button>
        )
      }
    </FileChooser>
  );
}
