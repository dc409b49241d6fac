import { navigate } from 'wouter/use-hash-location';
import { entryPath } from '#renderer/ui/navigation.ts';
import { playerPath, PLAYERS_PATH } from './PlayerLink.tsx';

/** Opens the players' side of the entry that is on screen, or else their index. */
export function viewAsPlayers(): void {
  const id = Number.parseInt(location.hash.split('/')[2] ?? '');
  navigate(location.hash.startsWith(`#${entryPath(id)}`) ? playerPath(id) : PLAYERS_PATH);
}
