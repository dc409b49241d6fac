import { FileButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { complain } from '#renderer/core/writes.ts';

interface Props {
  label: string;
  accept?: string;
  /** One file, unless given. */
  takes?: 'files' | 'folder';
  /** If it fails, the user is told why. */
  onChoose(first: File, all: File[]): unknown;
  /** The button, given what opens the system's dialog. */
  children(open: () => void): ReactNode;
}

export function FileChooser({ label, accept, takes, onChoose, children }: Props): ReactNode {
  async function take(chosen: File | File[] | null): Promise<void> {
    const all = [chosen ?? []].flat();
    if (all[0]) await onChoose(all[0], all);
  }
  return (
    <FileButton
      accept={accept}
      multiple={takes !== undefined}
      inputProps={{
        'aria-label': label,
        // So that the same file can be chosen again once it is mended.
        onClick: ({ currentTarget }) => (currentTarget.value = ''),
        ...(takes === 'folder' && { webkitdirectory: '' }),
      }}
      onChange={(chosen) => void take(chosen).catch(complain)}
    >
      {({ onClick }) => children(onClick)}
    </FileButton>
  );
}
