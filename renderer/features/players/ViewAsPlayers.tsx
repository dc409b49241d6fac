import { IconEye } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { entryIdAt, playerPath, PLAYERS_PATH } from '#renderer/ui/navigation.ts';
import { address } from '#renderer/ui/workspace.ts';

/** Opens the players' side of the entry that is on screen, or else their index. */
export function viewAsPlayers(): void {
  const id = entryIdAt(address());
  navigate(id ? playerPath(id) : PLAYERS_PATH);
}

export function ViewAsPlayersButton(): ReactNode {
  return <IconButton large icon={IconEye} label="View as players" onClick={viewAsPlayers} />;
}
