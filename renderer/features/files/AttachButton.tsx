import { Button, FileButton } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { call } from '#renderer/core/connection.ts';
import { complain } from '#renderer/core/writes.ts';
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
    <FileButton
      multiple
      accept={accept}
      inputProps={{
        'aria-label': 'Files to attach',
        onClick: ({ currentTarget }) => (currentTarget.value = ''),
      }}
      onChange={(files) => void (files.length > 0 && attach(files))}
    >
      {({ onClick }) =>
        adding && adding.share < 1 ? (
          <Button variant="default" onClick={() => adding.control.abort()}>
            Cancel adding ({Math.floor(100 * adding.share)}%)
          </Button>
        ) : (
          <Button loading={!!adding} onClick={onClick}>
            {label}
          </Button>
        )
      }
    </FileButton>
  );
}
