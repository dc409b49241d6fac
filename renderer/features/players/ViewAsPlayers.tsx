import { IconEye } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { entryPath, playerPath, PLAYERS_PATH } from '#renderer/ui/navigation.ts';

/** Opens the players' side of the entry that is on screen, or else their index. */
export function viewAsPlayers(): void {
  const id = Number.parseInt(location.hash.split('/')[2] ?? '');
  navigate(location.hash.startsWith(`#${entryPath(id)}`) ? playerPath(id) : PLAYERS_PATH);
}

export function ViewAsPlayersButton(): ReactNode {
  return <IconButton large icon={IconEye} label="View as players" onClick={viewAsPlayers} />;
}
