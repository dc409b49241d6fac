import { Button, FileButton } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { call } from '#renderer/core/connection.ts';
import { complain } from '#renderer/core/writes.ts';
import { uploadOf } from '#renderer/ui/files/content.ts';

export function AttachButton({ label, accept }: { label: string; accept?: string }): ReactNode {
  const [busy, setBusy] = useState(false);
  async function attach(files: File[]): Promise<void> {
    setBusy(true);
    for (const file of files)
      await uploadOf(file)
        .then((upload) => call('file.add', upload))
        .catch(complain);
    setBusy(false);
  }
  return (
    <FileButton
      multiple
      accept={accept}
      inputProps={{
        'aria-label': 'Files to attach',
        onClick: ({ currentTarget }) => (currentTarget.value = ''),
      }}
      onChange={(files) => void attach(files)}
    >
      {({ onClick }) => (
        <Button loading={busy} onClick={onClick}>
          {label}
        </Button>
      )}
    </FileButton>
  );
}
