import { Button, TextInput } from '@mantine/core';
import { IconArrowUp, IconBook2, IconFolder } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { desktop } from '#renderer/core/connection.ts';
import { useRead } from '#renderer/core/reads.ts';
import { complain } from '#renderer/core/writes.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';

interface Props {
  folder: string;
  onFolder(path: string): void;
  /** Without it, only folders are listed. */
  onCampaign?(path: string): void;
}

/** A browser cannot show the system's dialog and learn the path, so the core lists the folders. */
export function FolderBrowser({ folder, onFolder, onCampaign }: Props): ReactNode {
  const { data: listing, error } = useRead(
    'app.browse',
    { folder },
    { keep: true, enabled: folder.trim() !== '' },
  );
  const parent = listing?.parent;
  return (
    <div className="card stack tight" style={{ height: 230, overflow: 'auto' }}>
      <ErrorText>{error?.message}</ErrorText>
      <span className="muted small">{listing?.folder}</span>
      {parent && (
        <LinkButton className="row" onClick={() => onFolder(parent)}>
          <IconArrowUp size={15} /> Up one folder
        </LinkButton>
      )}
      {listing?.items
        .filter(({ isFolder }) => isFolder || onCampaign)
        .map(({ name, path, isFolder }) => (
          <LinkButton
            key={path}
            className="row"
            onClick={() => (isFolder ? onFolder : onCampaign)?.(path)}
          >
            {isFolder ? <IconFolder size={15} /> : <IconBook2 size={15} />} {name}
          </LinkButton>
        ))}
    </div>
  );
}

/** A folder to type, or to browse for in whichever way the host has. */
export function FolderField({ folder, onFolder }: Omit<Props, 'onCampaign'>): ReactNode {
  const [browsing, setBrowsing] = useState(false);

  async function browse(): Promise<void> {
    if (desktop) onFolder((await desktop.choosePath('folder', folder)) ?? folder);
    else setBrowsing(!browsing);
  }
  return (
    <>
      <div className="row end">
        <TextInput
          label="Folder"
          className="grow"
          value={folder}
          onChange={({ target }) => onFolder(target.value)}
        />
        <Button variant="default" onClick={() => void browse().catch(complain)}>
          Browse…
        </Button>
      </div>
      {browsing && <FolderBrowser folder={folder} onFolder={onFolder} />}
    </>
  );
}
